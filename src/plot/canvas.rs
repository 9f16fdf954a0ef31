//! A wrapper of plotters-canvas that is faster for dense figures.
//!
//! plotters-canvas formats a color string for every shape, and the browser parses it. That dominates
//! the cost of a scatter plot, so this backend sets the fill style only when it changes.

use std::f64::consts::TAU;

use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use web_sys::CanvasRenderingContext2d;

use super::color::Rgb;

type DrawResult = Result<(), DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

pub struct CachedFillBackend {
    inner: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// The context's fill color and opacity, or `None` if `inner` may have changed them.
    cached_fill: Option<(Rgb, f64)>,
}

impl CachedFillBackend {
    pub fn new(context: CanvasRenderingContext2d) -> Option<Self> {
        Some(Self {
            inner: CanvasBackend::with_canvas_object(context.canvas()?)?,
            context,
            cached_fill: None,
        })
    }

    /// Returns the wrapped backend for a drawing call, which invalidates the cached fill.
    fn inner_mut(&mut self) -> &mut CanvasBackend {
        self.cached_fill = None;
        &mut self.inner
    }

    fn set_fill(&mut self, BackendColor { rgb, alpha }: BackendColor) {
        if self.cached_fill.replace((rgb, alpha)) != Some((rgb, alpha)) {
            self.context
                .set_fill_style_str(&format!("rgba({},{},{},{alpha})", rgb.0, rgb.1, rgb.2));
        }
    }
}

impl DrawingBackend for CachedFillBackend {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn draw_circle<S: BackendStyle>(
        &mut self,
        center: BackendCoord,
        radius: u32,
        style: &S,
        is_filled: bool,
    ) -> DrawResult {
        if !is_filled {
            return self.inner_mut().draw_circle(center, radius, style, is_filled);
        }
        self.set_fill(style.color());
        self.context.begin_path();
        // `arc` fails only if the radius is negative.
        let _ = self.context.arc(center.0.into(), center.1.into(), radius.into(), 0.0, TAU);
        self.context.fill();
        Ok(())
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        is_filled: bool,
    ) -> DrawResult {
        if !is_filled {
            return self.inner_mut().draw_rect(from, to, style, is_filled);
        }
        self.set_fill(style.color());
        self.context.fill_rect(
            from.0.into(),
            from.1.into(),
            (to.0 - from.0).into(),
            (to.1 - from.1).into(),
        );
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> DrawResult {
        self.inner_mut().draw_path(path, style)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> DrawResult {
        self.inner_mut().fill_polygon(corners, style)
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        position: BackendCoord,
    ) -> DrawResult {
        self.inner_mut().draw_text(text, style, position)
    }

    fn draw_pixel(&mut self, position: BackendCoord, color: BackendColor) -> DrawResult {
        self.inner_mut().draw_pixel(position, color)
    }

    fn get_size(&self) -> (u32, u32) {
        self.inner.get_size()
    }

    fn ensure_prepared(&mut self) -> DrawResult {
        self.inner.ensure_prepared()
    }

    fn present(&mut self) -> DrawResult {
        self.inner.present()
    }
}
