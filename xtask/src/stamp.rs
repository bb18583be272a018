//! Finishes a release build: minifies the page's scripts, gives it its Content-Security-Policy,
//! names the build after its contents, and gives the service worker its list of files. Dev builds
//! get none of these, so no service worker keeps an old one.

use std::{collections::BTreeMap, env, fs, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use crate::shell::root;

/// Files whose names start like this stay beside index.html, which links to them. All others move
/// into a folder named after the build.
const TOP_LEVEL_PREFIXES: [&str; 3] = ["icon", "manifest.", "ninefold-app-"];

pub fn run() -> Result<()> {
    if env::var("TRUNK_PROFILE").as_deref() != Ok("release") {
        return Ok(());
    }
    let dir = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this task")?);
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(&dir)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name == "index.html" {
            fs::write(entry.path(), minify_page(&fs::read_to_string(entry.path())?)?)?;
        } else if name.starts_with("ninefold-app-") && name.ends_with(".js") {
            fs::write(entry.path(), minify_script(&fs::read_to_string(entry.path())?)?)?;
        }
        let bytes = fs::read(entry.path()).with_context(|| format!("{name} is not a file"))?;
        files.insert(name, integrity(&bytes));
    }
    let page = fs::read_to_string(dir.join("index.html"))?;
    let policy = policy(&page);
    let worker = fs::read_to_string(root().join("public/service-worker.js"))?;
    let digest = Sha256::digest(serde_json::to_string(&files)? + &policy + &worker);
    let version = &format!("{digest:x}")[..16];

    // A policy covers only what follows it.
    let title = page.find("<title>").context("index.html has no title")?;
    let (before, after) = page.split_at(title);
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#);
    let name = format!(r#"<meta name="ninefold-build" content="{version}">"#);
    fs::write(dir.join("index.html"), [before, &policy, &name, after].concat())?;

    files.remove("index.html");
    fs::create_dir(dir.join(version))?;
    let mut placed = BTreeMap::new();
    for (name, integrity) in files {
        let is_top_level = TOP_LEVEL_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        let path = if is_top_level { name.clone() } else { format!("{version}/{name}") };
        fs::rename(dir.join(name), dir.join(&path))?;
        placed.insert(path, integrity);
    }
    let build = serde_json::json!({ "version": version, "files": placed });
    Ok(fs::write(dir.join("service-worker.js"), format!("const BUILD = {build};\n{worker}"))?)
}

/// Minifies the page's inline scripts. Styles stay as written: `minifier` drops the spaces that
/// CSS needs in `min(100% + 6px, …)` and in some selectors.
fn minify_page(page: &str) -> Result<String> {
    let mut minified = page.to_owned();
    for script in element_texts(page, "script") {
        minified = minified.replacen(script, &minify_script(script)?, 1);
    }
    Ok(minified)
}

/// This renames nothing, so a script's global functions stay callable.
fn minify_script(script: &str) -> Result<String> {
    let minified =
        minifier::js::minify(script).map_err(|why| anyhow!("cannot minify a script: {why}"))?;
    Ok(minified.to_string())
}

/// The text inside each element with this tag.
fn element_texts<'a>(page: &'a str, tag: &str) -> Vec<&'a str> {
    let open = format!("<{tag}");
    let close = format!("</{tag}>");
    let elements = page.split(&open).skip(1);
    elements.filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0)).collect()
}

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Allows the build's own files, and the page's inline scripts and styles by their hashes.
fn policy(page: &str) -> String {
    let hashes = |tag: &str| {
        let texts = element_texts(page, tag).into_iter();
        texts.map(|text| format!(" '{}'", integrity(text.as_bytes()))).collect::<String>()
    };
    [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", hashes("script")),
        &format!("style-src{}", hashes("style")),
        "img-src 'self' blob:",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ")
}
