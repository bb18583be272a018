//! A chart as an SVG file. Its words are all our own, so none needs escaping.

use crate::chart::{Chart, Label, Series};

/// The chart is drawn in `currentColor`, on white.
pub fn svg(chart: &Chart) -> String {
    let Chart { title, gridlines, labels, series } = chart;
    let view_box = Chart::VIEW_BOX;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" role="img" aria-label="{title}" font-family="sans-serif" font-size="12" fill="currentColor"><rect width="100%" height="100%" fill="white"/>"#
    );
    svg += &path(gridlines, r#"opacity=".2""#);
    for Series { line, dashes, markers } in series {
        svg += &path(line, &format!(r#"stroke-dasharray="{dashes}""#));
        svg += &path(markers, r#"stroke-width="1.5""#);
    }
    for Label { x, y, anchor, text } in labels {
        let anchor = anchor.keyword();
        svg += &format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#);
    }
    svg + "</svg>"
}

fn path(outline: &str, attributes: &str) -> String {
    format!(r#"<path d="{outline}" fill="none" stroke="currentColor" {attributes}/>"#)
}
