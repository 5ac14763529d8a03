//! The command line that both programs share.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use glam::DVec3;

use crate::{mesh::Direction, read::FORMATS};

pub struct Options {
    pub file: Option<PathBuf>,
    pub mass: Option<f64>,
    pub draft: Option<f64>,
    pub up: Option<Direction>,
    pub scale: f64,
    pub center: Option<DVec3>,
    pub density: f64,
    pub triangles: i32,
    pub dry_cockpit: bool,
}

impl Options {
    /// `matches` are those of `command`.
    pub fn new(matches: &ArgMatches) -> Self {
        let number = |name| matches.get_one::<f64>(name).copied();
        Self {
            file: matches.get_one("FILE").cloned(),
            mass: number("mass").or(number("MASS")),
            draft: number("draft"),
            up: matches.get_one("up").copied(),
            scale: number("scale").unwrap_or(1.0),
            center: matches.get_one("center").copied(),
            density: number("density").unwrap_or(1000.0),
            triangles: number("triangles").unwrap_or_default().min(1e9) as i32,
            dry_cockpit: matches.get_flag("dry-cockpit"),
        }
    }
}

pub fn option(name: &'static str, value: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).allow_hyphen_values(true)
}

/// Above 0.
pub fn number(name: &'static str, value: &'static str) -> Arg {
    option(name, value).value_parser(positive)
}

/// `triangles` is the program's default for that option.
pub fn command(name: &'static str, triangles: &'static str) -> Command {
    let arguments = [
        Arg::new("FILE")
            .value_parser(value_parser!(PathBuf))
            .help(format!("{FORMATS}; default a Wigley hull 10 m long")),
        Arg::new("MASS").value_parser(positive).allow_negative_numbers(true).help("the same as --mass"),
        number("mass", "KG")
            .overrides_with("MASS")
            .help("default: 0.3 of what would put its top or rim under"),
        number("draft", "M").conflicts_with_all(["mass", "MASS"]).help("in metres, in place of a mass"),
        option("up", "AXIS")
            .value_parser(direction)
            .help("x, y, z, -x, -y or -z; default y for OBJ and glTF, and z for STL and PLY"),
        number("scale", "S").help("metres for each unit of the file; default 1, and 0.001 for millimetres"),
        option("center", "X,Y,Z").value_parser(point).help(
            "the centre of mass, in the file's axes and units; default: where it floats level and stable",
        ),
        number("density", "D").help("of the water, kg/m3; default 1000, and 1025 for the sea"),
        number("triangles", "N").default_value(triangles).help("simplify to at most N"),
        Arg::new("dry-cockpit").long("dry-cockpit").action(ArgAction::SetTrue).help(
            "deck an open boat at its rim, so that it never swamps; default: dry until the rim is under",
        ),
    ];
    Command::new(name)
        .override_usage(format!("{name} [FILE [MASS]] [options]"))
        .args_override_self(true)
        .args(arguments)
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok();
    number.filter(|&number| number > 0.0 && number < 1e20).ok_or("it must be a number above 0")
}

fn point(text: &str) -> Result<DVec3, &'static str> {
    let numbers: Result<Vec<f64>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, z]) if (x + y + z).is_finite() => Ok(DVec3::new(x, y, z)),
        _ => Err("it must be three numbers, such as 4.2,0,-0.5"),
    }
}

/// Any of the file's six directions.
pub fn direction(text: &str) -> Result<Direction, &'static str> {
    let letter = text.strip_prefix(['-', '+']).unwrap_or(text);
    let axis = ["x", "y", "z"].iter().position(|name| name.eq_ignore_ascii_case(letter));
    Ok(Direction {
        axis: axis.ok_or("it must be x, y, z, -x, -y or -z")?,
        is_negative: text.starts_with('-'),
    })
}
