//! HTML as plain text, where it stands inside another form.

/// Tags that leave a gap where they stood.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "td"];

/// Elements whose content is no part of the text, such as a ruby's reading.
const UNSPOKEN: [(&str, &str); 3] =
    [("<rt", "</rt>"), ("<rp", "</rp>"), ("<style", "</style>")];

pub fn plain(html: &str) -> String {
    plain_with(html, |name| if BREAKS.contains(&name) { " " } else { "" })
}

/// The text, with what `fill` gives for each tag's name in its place.
pub fn plain_with(html: &str, fill: impl Fn(&str) -> &'static str) -> String {
    let html = UNSPOKEN.iter().fold(html.to_owned(), |html, (open, close)| {
        without(&html, open, close, |_| "".into())
    });
    let text = without(&html, "<", ">", |tag| {
        fill(tag.trim_matches('/').split(' ').next().unwrap_or_default())
            .into()
    });
    html_escape::decode_html_entities(&text).replace('\u{a0}', " ")
}

/// Replaces each bracketed part of a text by what `fill` makes of it.
pub fn without(
    text: &str,
    open: &str,
    close: &str,
    fill: impl Fn(&str) -> String,
) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, opened)) = rest.split_once(open)
        && let Some((inside, after)) = opened.split_once(close)
    {
        kept.extend([before, &fill(inside)]);
        rest = after;
    }
    kept + rest
}
