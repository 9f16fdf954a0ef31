//! Maps the element of each mounted chart to its figure, so that an export can draw it again.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use web_sys::Element;
use yew::prelude::*;

use crate::plot::Figure;

struct MountedChart {
    container: NodeRef,
    figure: Rc<Figure>,
}

thread_local! {
    static MOUNTED_CHARTS: RefCell<Vec<Weak<RefCell<MountedChart>>>> = RefCell::default();
}

/// Registers `figure` as the contents of `container` while the calling component is mounted.
#[hook]
pub fn use_chart_registration(container: &NodeRef, figure: &Rc<Figure>) {
    let chart =
        use_mut_ref(|| MountedChart { container: container.clone(), figure: figure.clone() });
    chart.borrow_mut().figure = figure.clone();
    use_memo((), |()| {
        MOUNTED_CHARTS.with_borrow_mut(|charts| {
            charts.retain(|chart| chart.strong_count() > 0);
            charts.push(Rc::downgrade(&chart));
        });
    });
}

/// Returns the figure of the chart whose container is `element`, if there is one.
pub fn find_figure(element: &Element) -> Option<Rc<Figure>> {
    MOUNTED_CHARTS.with_borrow(|charts| {
        charts.iter().filter_map(Weak::upgrade).find_map(|chart| {
            let chart = chart.borrow();
            (chart.container.cast().as_ref() == Some(element)).then(|| chart.figure.clone())
        })
    })
}
