// Trunk's initializer for the page's WebAssembly module. It reports a failure to load the module.

export default function createInitializer() {
  return {
    /** @param {unknown} error */
    onFailure(error) {
      const isUnsupported =
        typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
      const notice = document.querySelector(".startup-notice");
      notice?.setAttribute("role", "alert");
      notice?.replaceChildren(
        isUnsupported
          ? "Gibbs Lab needs a browser with WebAssembly SIMD. Please use a current Chrome, Edge, Firefox or Safari."
          : "Gibbs Lab could not be loaded. Check your connection, then reload the page.",
      );
    },
  };
}
