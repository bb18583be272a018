//! Finds or installs the build tools: from PATH if the version fits, else from a package
//! manager that is present, into a per-user cache.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{self, announce, command, output, root, run};

const TRUNK: &str = "0.21.14";
const CARGO_FUZZ: &str = "0.13.2";
const PYTORCH: &str = "2.9.1";
const OLDEST_WASM_OPT: u32 = 121;
const NPM_BINARYEN: &str = "binaryen@132";
pub const WASM: &str = "wasm32-unknown-unknown";

type Installer<'a> = &'a dyn Fn(&Path) -> Result<()>;

pub fn wasm_target() -> Result<()> {
    let libraries = output(command("rustc --print target-libdir --target").arg(WASM));
    if libraries.is_some_and(|dir| Path::new(&dir).exists()) {
        return Ok(());
    }
    announce("Adding Rust's WebAssembly target");
    run(command("rustup target add").arg(WASM))
}

pub fn rust_linters() -> Result<()> {
    for (component, probe) in [("rustfmt", "cargo fmt --version"), ("clippy", "cargo clippy -V")] {
        if output(&mut command(probe)).is_none() {
            announce(&format!("Adding {component}"));
            run(command("rustup component add").arg(component))?;
        }
    }
    Ok(())
}

pub fn trunk() -> Result<PathBuf> {
    let prebuilt = |dir: &Path| conda(dir, &[&format!("trunk={TRUNK}")]);
    let from_source = |dir: &Path| cargo(dir, "trunk --locked --no-default-features", TRUNK);
    find_or_install("trunk", TRUNK, &|version| version == TRUNK, &[&prebuilt, &from_source])
}

/// The command must match the library in `Cargo.lock` exactly.
pub fn wasm_bindgen() -> Result<PathBuf> {
    let id = output(&mut command("cargo pkgid wasm-bindgen"));
    let locked = id.as_ref().and_then(|id| id.rsplit('@').next());
    let locked = locked.context("Cargo.lock names no wasm-bindgen")?;
    let from_source = |dir: &Path| cargo(dir, "wasm-bindgen-cli --bin wasm-bindgen", locked);
    find_or_install("wasm-bindgen", locked, &|version| version == locked, &[&from_source])
}

pub fn wasm_opt() -> Result<PathBuf> {
    let fits = |version: &str| version.parse().is_ok_and(|number: u32| number >= OLDEST_WASM_OPT);
    let native = |dir: &Path| conda(dir, &[&format!("binaryen>={OLDEST_WASM_OPT}")]);
    let from_npm = |dir: &Path| {
        run(command("npm install --no-audit --no-fund --prefix").arg(dir).arg(NPM_BINARYEN))
    };
    find_or_install("wasm-opt", &OLDEST_WASM_OPT.to_string(), &fits, &[&native, &from_npm])
}

pub fn cargo_fuzz() -> Result<PathBuf> {
    let from_source = |dir: &Path| cargo(dir, "cargo-fuzz --locked", CARGO_FUZZ);
    find_or_install("cargo-fuzz", CARGO_FUZZ, &|version| version == CARGO_FUZZ, &[&from_source])
}

/// A Python that has PyTorch and ONNX.
pub fn pytorch() -> Result<PathBuf> {
    let dir = cache()?.join(format!("pytorch-{PYTORCH}"));
    let python = dir.join(if cfg!(windows) { "python.exe" } else { "bin/python" });
    if output(shell::at(&python).args(["-c", "import onnx, torch"])).is_none() {
        announce(&format!("Installing PyTorch {PYTORCH} into {}", dir.display()));
        conda(&dir, &["python=3.12", &format!("pytorch-cpu={PYTORCH}"), "onnx", "numpy"])?;
    }
    Ok(python)
}

pub fn node_modules() -> Result<()> {
    ensure!(shell::exists("npm"), "the tests need Node.js 20 or later, with npm on PATH");
    let wanted = fs::read(root().join("package-lock.json"))?;
    let installed_lock = root().join("node_modules/.installed-lock");
    if fs::read(&installed_lock).ok().as_ref() != Some(&wanted) {
        announce("Installing the JavaScript test tools");
        run(&mut command("npm ci --no-audit --no-fund"))?;
        fs::write(installed_lock, wanted)?;
    }
    Ok(())
}

fn find_or_install(
    name: &str,
    version: &str,
    fits: &dyn Fn(&str) -> bool,
    installers: &[Installer],
) -> Result<PathBuf> {
    let dir = cache()?.join(format!("{name}-{version}"));
    let find = || {
        let installed = ["bin", "Library/bin", "node_modules/.bin"]
            .into_iter()
            .filter_map(|folder| which::which(dir.join(folder).join(name)).ok());
        which::which(name).into_iter().chain(installed).find(|program| {
            output(shell::at(program).arg("--version"))
                .is_some_and(|printed| printed.split(' ').any(fits))
        })
    };
    if let Some(program) = find() {
        return Ok(program);
    }
    announce(&format!("Installing {name} {version} into {}", dir.display()));
    for install in installers {
        if dir.exists() {
            fs::remove_dir_all(&dir).context("could not clear an unfinished install")?;
        }
        if let Err(error) = install(&dir) {
            eprintln!("    {error:#}");
        } else if let Some(program) = find() {
            return Ok(program);
        }
    }
    bail!("could not install {name} {version}; put it on PATH and try again")
}

fn cache() -> Result<PathBuf> {
    if let Some(dir) = env::var_os("NINEFOLD_TOOLS") {
        return Ok(std::path::absolute(dir)?);
    }
    let base = env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA"));
    let base = base.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("no home folder; set NINEFOLD_TOOLS")?.join("ninefold"))
}

fn conda(dir: &Path, packages: &[&str]) -> Result<()> {
    let client = ["micromamba", "mamba", "conda"].into_iter().find(|name| shell::exists(name));
    let client = client.context("there is no conda client: micromamba, mamba or conda")?;
    let create =
        format!("{client} create --yes --quiet --override-channels -c conda-forge --prefix");
    run(command(&create).arg(dir).args(packages))
}

fn cargo(dir: &Path, package: &str, version: &str) -> Result<()> {
    eprintln!("    Building it from source. This happens once, and takes a few minutes.");
    // Unoptimised builds of these tools are quick enough, and compile several times sooner.
    let install = format!("cargo install {package} --version {version} --debug --root");
    run(command(&install).arg(dir).env("CARGO_PROFILE_DEV_DEBUG", "false"))
}
