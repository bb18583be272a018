//! Runs the real binary in a scratch folder.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

pub const PUZZLE: &str =
    "75...6.......8..456.8..4..3.......28.6.938.1.87.......5..2..4.992..4.......8...51";
pub const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const AMBIGUOUS: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
/// `EASY` with a 2 in place of its first 5.
pub const MISCOPIED: &str =
    "23..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub struct Folder(pub TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(&mut self.command(arguments), input)
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    pub fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn record(&self) -> Value {
        let [only] = self.records().try_into().unwrap();
        only
    }

    #[track_caller]
    pub fn failed(&self, status: i32, cause: &str) {
        assert!(self.status == status && self.err.contains(cause), "{self:?}");
    }
}

pub fn run(arguments: &str, input: &str) -> Ran {
    Folder::new().run(arguments, input)
}
