//! The binding of a request to its response.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A request to a worker. It is sent as the pair `(NAME, request)`.
pub trait Request: Serialize + DeserializeOwned + 'static {
    /// Unique among the requests that one worker serves.
    const NAME: &'static str;
    type Response: Serialize + DeserializeOwned + 'static;
}

/// Implements [`Request`] for each `RequestType => ResponseType`.
#[macro_export]
macro_rules! requests {
    ($($request:ty => $response:ty),* $(,)?) => {$(
        impl $crate::Request for $request {
            const NAME: &'static str = stringify!($request);
            type Response = $response;
        }
    )*};
}
