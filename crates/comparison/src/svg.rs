//! A chart as an SVG file. Its words are all our own, so none needs escaping.

use crate::chart::{Chart, Label, Pen, Stroke};

/// The chart is drawn in `currentColor`, on white.
pub fn svg(chart: &Chart) -> String {
    let Chart { title, strokes, labels, .. } = chart;
    let view_box = chart.view_box();
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" role="img" aria-label="{title}" font-family="sans-serif" font-size="12" fill="currentColor" stroke-linecap="round"><rect width="100%" height="100%" fill="white"/>"#
    );
    for Stroke { outline, pen: Pen { colour, width, dashes, opacity } } in strokes {
        svg += &format!(
            r#"<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" opacity="{opacity}"/>"#
        );
    }
    for Label { x, y, anchor, text } in labels {
        let anchor = anchor.keyword();
        svg += &format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#);
    }
    svg + "</svg>"
}
