//! What the reader needs to know of HTML's elements.

/// They have no content and no end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
/// They go on in the line where they stand.
const INLINE: &str = "a abbr b big button cite code em font i img input kbd label mark nobr o:p \
    option s samp select small span strike strong sub sup tt u var";
/// They say nothing about which cells belong together, and old pages often leave them open.
const IGNORED: &str = "b big col colgroup em font i o:p s small strike strong tbody tfoot thead u";
/// Their content is not shown.
const HIDDEN: &str = "script style title";
const OTHERS: &str = "article aside blockquote body caption center dd div dl dt fieldset figure \
    footer form google-sheets-html-origin h1 h2 h3 h4 h5 h6 head header html li main nav ol p pre \
    section table td textarea th tr ul";

fn is_in(list: &str, tag: &str) -> bool {
    list.split_whitespace().any(|listed| listed == tag)
}

pub fn is_known(tag: &str) -> bool {
    [VOID, INLINE, IGNORED, HIDDEN, OTHERS].iter().any(|list| is_in(list, tag))
}

pub fn is_void(tag: &str) -> bool {
    is_in(VOID, tag)
}

pub fn is_inline(tag: &str) -> bool {
    is_in(INLINE, tag)
}

pub fn is_ignored(tag: &str) -> bool {
    is_in(IGNORED, tag)
}

pub fn is_hidden(tag: &str) -> bool {
    is_in(HIDDEN, tag)
}

pub fn is_cell(tag: &str) -> bool {
    matches!(tag, "td" | "th")
}

/// The open elements that a start tag ends, and those inside which it does not look for them.
pub fn ended_by(tag: &str) -> (&'static [&'static str], &'static [&'static str]) {
    match tag {
        "td" | "th" => (&["td", "th"], &["tr", "table"]),
        "tr" => (&["tr"], &["table"]),
        "li" => (&["li"], &["ul", "ol", "table"]),
        "option" => (&["option"], &["select"]),
        "p" | "div" | "table" | "pre" => (&["p"], &["td", "th", "div", "li"]),
        _ => (&[], &[]),
    }
}
