//! No file of any crate imports, by way of others, from itself. The compiler would allow it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use syn::{ItemMod, UseTree, visit::Visit};

const ROOTS: [&str; 4] =
    ["src/main.rs", "crates/*/src/lib.rs", "crates/*/src/bin/*/main.rs", "xtask/**/src/main.rs"];

/// The segments of a path such as `super::state::Action`.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    children: Vec<String>,
    macros: Vec<String>,
    /// Each path that it imports or spells out.
    paths: Vec<Segments>,
    /// What each imported name stands for.
    imports: BTreeMap<String, Segments>,
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree) {
        let (ident, name) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.import(path, &next.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.push(ident.to_string());
        self.imports.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_none() && item.ident != "tests" && item.ident != "testing" {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.macros.extend(item.ident.iter().map(ToString::to_string));
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.import(Vec::new(), tree);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn load(&mut self, name: Segments, file: &Path) {
        let mut module = Module { file: file.into(), ..Module::default() };
        module.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        for child in &module.children {
            let files = [format!("{child}.rs"), format!("{child}/mod.rs")];
            let file = files.iter().map(|it| file.with_file_name(it)).find(|it| it.exists());
            self.load([&name[..], std::slice::from_ref(child)].concat(), &file.unwrap());
        }
        self.0.insert(name, module);
    }

    /// The module that defines what a path names, past any re-export. None, if another crate does.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let mut at = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let module = &self.0[&at];
            match segment.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if module.children.contains(segment) => at.push(segment.clone()),
                _ => match module.imports.get(segment).filter(|it| it[0] != *segment) {
                    Some(import) => {
                        return self.resolve(&at, &[import, &path[index + 1..]].concat());
                    }
                    None => return (index > 0).then(|| self.home_of_macro(segment).unwrap_or(at)),
                },
            }
        }
        Some(at)
    }

    /// An exported macro is imported from the root, wherever it is written.
    fn home_of_macro(&self, name: &String) -> Option<Segments> {
        self.0.iter().find(|(_, it)| it.macros.contains(name)).map(|(home, _)| home.clone())
    }

    fn imports<'a>(&'a self, name: &'a Segments) -> impl Iterator<Item = Segments> + 'a {
        let all = self.0[name].paths.iter().filter_map(|path| self.resolve(name, path));
        all.filter(move |it| it != name)
    }

    fn leads(&self, from: &Segments, to: &Segments, seen: &mut BTreeSet<Segments>) -> bool {
        from == to
            || (seen.insert(from.clone()) && self.imports(from).any(|it| self.leads(&it, to, seen)))
    }

    /// The imports that lead back to their own file.
    fn circles(&self) -> Vec<String> {
        let mut circles = Vec::new();
        for (name, module) in &self.0 {
            for import in BTreeSet::from_iter(self.imports(name)) {
                if self.leads(&import, name, &mut BTreeSet::new()) {
                    circles.push(format!("{:?} imports {:?}", module.file, self.0[&import].file));
                }
            }
        }
        circles
    }
}

#[test]
fn no_crate_has_an_import_circle() {
    let mut circles = Vec::new();
    for pattern in ROOTS {
        let roots: Vec<_> = glob::glob(pattern).unwrap().flatten().collect();
        assert!(!roots.is_empty(), "no file is {pattern}");
        for root in roots {
            let mut modules = Crate::default();
            modules.load(Vec::new(), &root);
            circles.extend(modules.circles());
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
