//! Draws topics as circles, with distance for dissimilarity and area for size.

use app_state::numbers::format_percent;
use app_state::selection::Navigation;
use protocol::topics::Snapshot;
use protocol::topics::explore::TopicMap;
use yew::prelude::*;

use super::map_layout::{
    MAX_NUMBERED_MARKERS, Marker, compute_label_offsets, select_numbered_markers,
};
use crate::components::{format_color_class, read_font_size};
use crate::hooks::use_size;
use crate::pages::topics::hooks::use_snapshot;
use crate::pages::topics::navigation::{Navigator, use_navigator};
use crate::pages::topics::widgets::find_scale_maximum;
use crate::plot::Point;
use crate::plot::text::{FontWeight, measure_width};

const MAX_NEIGHBOR_COUNT: usize = 3;

/// The smallest radius that fits a topic's number.
const MIN_NUMBERED_RADIUS_EMS: f64 = 0.9;

/// Must match the `max-width` of `.topic-map button > span`.
const MAX_LABEL_WIDTH_EMS: f64 = 7.5;

#[derive(PartialEq, Properties)]
pub struct TopicMapViewProps {
    pub map: TopicMap,
    pub selected_topic: u32,
}

/// Numbered topics are buttons. The others are SVG circles, which take no keyboard focus: the
/// topic drop-down list selects them by keyboard.
#[component]
pub fn TopicMapView(TopicMapViewProps { map, selected_topic }: &TopicMapViewProps) -> Html {
    let snapshot = use_snapshot();
    let navigator = use_navigator();
    let container = use_node_ref();
    let size = use_size(&container);
    // With hundreds of topics, rendering for every snapshot would be too slow.
    let content =
        use_memo((map.clone(), *selected_topic, size, snapshot.topic_names.clone()), |_| {
            let renderer = MapRenderer {
                map,
                selected_topic: *selected_topic,
                snapshot: &snapshot,
                navigator: &navigator,
                size: size?,
                font_size: read_font_size(&container),
            };
            Some(renderer.render_map())
        });
    html! {
        <div ref={container} class="topic-map" data-testid="map" data-figure="Topics by similarity"
            role="group" aria-label="Topics by similarity">{(*content).clone()}</div>
    }
}

/// The topics that are most similar to the selected one, with their similarities.
pub fn iter_neighbors(map: &TopicMap) -> impl Iterator<Item = (u32, f64)> {
    map.related.components().filter(|(_, similarity)| *similarity > 0.0).take(MAX_NEIGHBOR_COUNT)
}

/// `size` and `font_size` are in pixels.
struct MapRenderer<'a> {
    map: &'a TopicMap,
    selected_topic: u32,
    snapshot: &'a Snapshot,
    navigator: &'a Navigator,
    size: Point,
    font_size: f64,
}

impl MapRenderer<'_> {
    fn render_map(&self) -> Html {
        let markers = self.compute_markers();
        let min_radius = MIN_NUMBERED_RADIUS_EMS * self.font_size;
        let numbered = select_numbered_markers(&self.sort_by_priority(&markers), min_radius);
        let label_sizes: Vec<Point> =
            numbered.iter().map(|marker| self.measure_label(marker.topic)).collect();
        let label_offsets = compute_label_offsets(&numbered, &label_sizes, self.size);
        // Buttons stay in topic order, so that they keep their focus and CSS transitions.
        let buttons = markers.iter().filter_map(|marker| {
            let rank = numbered.iter().position(|other| other.topic == marker.topic)?;
            Some(self.render_button(&numbered[rank], label_offsets[rank]))
        });
        let find_center = |topic: u32| Some(format_pixels(markers.get(topic as usize)?.center));
        let edges = iter_neighbors(self.map).filter_map(|(neighbor, _)| {
            let [x1, y1] = find_center(self.selected_topic)?;
            let [x2, y2] = find_center(neighbor)?;
            Some(html! { <line {x1} {y1} {x2} {y2} /> })
        });
        let circles: &[Marker] = if markers.len() > MAX_NUMBERED_MARKERS { &markers } else { &[] };
        let circles = circles.iter().map(|marker| self.render_circle(marker));
        html! {
            <>
                <svg aria-hidden="true">{circles.collect::<Html>()}{edges.collect::<Html>()}</svg>
                {buttons.collect::<Html>()}
            </>
        }
    }

    /// A marker for each topic, in topic order.
    fn compute_markers(&self) -> Vec<Marker> {
        let Self { map, snapshot, size, font_size, .. } = *self;
        let height = size.1 - 4.5 * font_size;
        let width = (size.0 - 5.0 * font_size).min(1.25 * height);
        let fractions: Vec<f64> =
            (0..snapshot.topic_sizes.len()).map(|topic| snapshot.topic_fraction(topic)).collect();
        // The markers cover a tenth of the map, unless the largest would then exceed the margin.
        let max_fraction = find_scale_maximum(fractions.iter().copied());
        let scale = (0.18 * (width * height).sqrt()).min(2.5 * font_size / max_fraction.sqrt());
        let build_marker = |(topic, (&[x, y], fraction)): (u32, (&[f64; 2], f64))| Marker {
            topic,
            center: (0.5 * size.0 + (x - 0.5) * width, 0.5 * size.1 + (y - 0.5) * height),
            radius: (scale * fraction.sqrt()).max(0.25 * font_size),
        };
        (0..).zip(map.coordinates.as_chunks().0.iter().zip(fractions)).map(build_marker).collect()
    }

    /// The selected topic, then its neighbors, then the rest; the largest first within each class.
    fn sort_by_priority(&self, markers: &[Marker]) -> Vec<Marker> {
        let classify_marker = |marker: &Marker| {
            let is_neighbor = iter_neighbors(self.map).any(|(topic, _)| topic == marker.topic);
            (marker.topic == self.selected_topic, is_neighbor)
        };
        let mut sorted = markers.to_vec();
        sorted.sort_by(|left, right| {
            let by_class = classify_marker(right).cmp(&classify_marker(left));
            by_class.then(right.radius.total_cmp(&left.radius))
        });
        sorted
    }

    /// The topic's name, or else its first keyword.
    fn find_label_text(&self, topic: u32) -> &str {
        let title = self.snapshot.topic_title(topic);
        self.snapshot.topic_name(topic).or(title.split(", ").next()).unwrap_or(title)
    }

    fn measure_label(&self, topic: u32) -> Point {
        let width_ems = measure_width(self.find_label_text(topic), FontWeight::Semibold);
        (self.font_size * (width_ems.min(MAX_LABEL_WIDTH_EMS) + 0.6), 1.35 * self.font_size)
    }

    fn create_select_handler(&self, topic: u32) -> Callback<MouseEvent> {
        self.navigator.create_click_handler(Navigation::default().with_topic(topic))
    }

    fn render_circle(&self, &Marker { topic, center, radius }: &Marker) -> Html {
        let [cx, cy] = format_pixels(center);
        html! {
            <circle class={format_color_class(topic)} {cx} {cy} r={format!("{radius:.1}")}
                onclick={self.create_select_handler(topic)}>
                <title>{format!("Topic {}", topic + 1)}</title>
            </circle>
        }
    }

    fn render_button(&self, marker: &Marker, label_offset: Option<Point>) -> Html {
        let topic = marker.topic;
        let [x, y] = format_pixels(marker.center);
        let diameter = (2.0 * marker.radius) as u32;
        let percentage = format_percent(self.snapshot.topic_fraction(topic as usize));
        let title = format!("{}, {percentage} of tokens", self.snapshot.topic_label(topic));
        html! {
            <button key={topic} class={format_color_class(topic)} onclick={self.create_select_handler(topic)}
                style={format!("left:{x}px;top:{y}px;--diameter:{diameter}")}
                aria-pressed={(topic == self.selected_topic).to_string()} aria-label={title.clone()} {title}>
                <b>{topic + 1}</b>
                if let Some([x, y]) = label_offset.map(format_pixels) {
                    <span style={format!("translate:{x}px {y}px")}>{self.find_label_text(topic)}</span>
                }
            </button>
        }
    }
}

/// Both coordinates, rounded to whole pixels.
fn format_pixels((x, y): Point) -> [String; 2] {
    [x, y].map(|coordinate| (coordinate.round() as i32).to_string())
}
