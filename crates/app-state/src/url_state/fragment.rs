//! A route and its parameters, as text.

use std::fmt;

/// The content of a URL fragment. Parameters keep their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UrlState {
    pub route: String,
    parameters: Vec<(String, String)>,
}

impl UrlState {
    pub fn from_route(route: &str) -> Self {
        Self { route: route.to_owned(), parameters: Vec::new() }
    }

    /// Parses a fragment. A repeated parameter takes its last value.
    pub fn parse(fragment: &str) -> Self {
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let mut url = Self::from_route(route.trim_matches(['#', '/']));
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            url.set_parameter(&name, &value);
        }
        url
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// A copy in which the parameter `name` has `value`.
    #[must_use]
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut url = self.clone();
        url.set_parameter(name, value);
        url
    }

    /// A copy without the parameter `name`.
    #[must_use]
    pub fn without(&self, name: &str) -> Self {
        let mut url = self.clone();
        url.parameters.retain(|(key, _)| key != name);
        url
    }

    /// A copy in which the parameter `name` has `value`, or is absent if `value` is `None`.
    #[must_use]
    pub fn with_optional(&self, name: &str, value: Option<&str>) -> Self {
        value.map_or_else(|| self.without(name), |value| self.with(name, value))
    }

    /// A copy with each of `defaults` that this URL lacks.
    #[must_use]
    pub fn with_defaults(&self, defaults: &[(&str, &str)]) -> Self {
        let mut url = self.clone();
        for (name, value) in defaults.iter().filter(|(name, _)| self.get(name).is_none()) {
            url.set_parameter(name, value);
        }
        url
    }

    fn set_parameter(&mut self, name: &str, value: &str) {
        match self.parameters.iter_mut().find(|(key, _)| key == name) {
            Some((_, previous)) => value.clone_into(previous),
            None => self.parameters.push((name.to_owned(), value.to_owned())),
        }
    }
}

impl fmt::Display for UrlState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut serializer = form_urlencoded::Serializer::new(String::new());
        let query = serializer.extend_pairs(&self.parameters).finish();
        // The list separators are valid in a fragment, and more readable unescaped.
        let query = query.replace("%2C", ",").replace("%3B", ";");
        let delimiter = if query.is_empty() { "" } else { "?" };
        write!(formatter, "#/{}{delimiter}{query}", self.route)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_inverts_display_for_reserved_characters() {
        let url =
            UrlState::from_route("sample/gibbs").with("mu", "1,2").with("words", "a b;<é>&=#%2C+");
        assert!(url.to_string().starts_with("#/sample/gibbs?mu=1,2&words="));
        assert_eq!(UrlState::parse(&url.to_string()), url);
    }

    #[test]
    fn with_preserves_parameter_order() {
        let url = UrlState::parse("#/topics/?k=3&seed=1&k=4").with("k", "5");
        assert_eq!(url.to_string(), "#/topics?k=5&seed=1");
        assert_eq!(url.without("k").without("seed").to_string(), "#/topics");
    }

    #[test]
    fn with_defaults_keeps_existing_parameters() {
        let url = UrlState::parse("#/topics?k=3").with_defaults(&[("k", "6"), ("beta", "1")]);
        assert_eq!(url.to_string(), "#/topics?k=3&beta=1");
    }
}
