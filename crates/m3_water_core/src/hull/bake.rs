//! A finished hull as bytes.
//!
//! Format 1, all little-endian: "M3HL", the format (u32), the form (u32) and its five floats, the repairs (24 u32),
//! the solid, the sheets, any outlines, and the CRC-32 of all that. A mesh is its counts of vertices and triangles (u32),
//! its vertices (3 f64) and its triangles (3 u32). An outline is its count of corners (u32), its radii (9 f64) and its
//! corners (3 f64). The forms are 0 mesh, 1 box, 2 sphere, 3 capsule, 4 other primitive and 5 cylinder; the floats are a
//! radius, a half height and an axis, or 0.

use glam::{DMat3, DVec3, Vec3};

use super::{
    Form, Hull, Mesh, Outline, outline::MOST_CORNERS, part::check_indices, shape::REACH, topology::Edges,
};
use crate::base::{
    error::{Error, Result, m3_errorFormat, m3_errorVersion},
    limits::{M3_MAX_HULL_PARTS, M3_MAX_HULL_TRIANGLES},
};

const MAGIC: &[u8; 4] = b"M3HL";
const FORMAT: u32 = 1;

impl Hull {
    pub fn bake(&self) -> Vec<u8> {
        let (form, figures) = match self.form {
            Form::Mesh => (0, [0.0; 5]),
            Form::Primitive => (4, [0.0; 5]),
            Form::Box => (1, [0.0; 5]),
            Form::Sphere { radius } => (2, [radius, 0.0, 0.0, 0.0, 0.0]),
            Form::Capsule { radius, half_height, axis } => (3, [radius, half_height, axis.x, axis.y, axis.z]),
            Form::Cylinder { radius, half_height, axis } => {
                (5, [radius, half_height, axis.x, axis.y, axis.z])
            }
        };
        let repairs: [u32; 24] = bytemuck::cast(self.repairs);
        let mut bytes = MAGIC.to_vec();
        bytes.extend(
            [FORMAT, form]
                .into_iter()
                .chain(figures.map(f32::to_bits))
                .chain(repairs)
                .flat_map(u32::to_le_bytes),
        );
        for mesh in [&self.solid, &self.sheets] {
            bytes.extend(
                [mesh.vertices.len() as u32, mesh.triangles.len() as u32]
                    .into_iter()
                    .flat_map(u32::to_le_bytes),
            );
            bytes.extend(mesh.vertices.iter().flat_map(DVec3::to_array).flat_map(f64::to_le_bytes));
            bytes.extend(mesh.triangles.as_flattened().iter().flat_map(|index| index.to_le_bytes()));
        }
        for Outline { corners, radii } in &self.outlines {
            bytes.extend((corners.len() as u32).to_le_bytes());
            let numbers = radii.to_cols_array().into_iter().chain(corners.iter().flat_map(DVec3::to_array));
            bytes.extend(numbers.flat_map(f64::to_le_bytes));
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// A checksum only catches accidents, so the hull is checked as well.
    pub fn from_baked(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader(bytes);
        if reader.take::<4>().ok() != Some(*MAGIC) {
            return Err(damaged("it did not come from m3Floater_Bake"));
        }
        let format = reader.word()?;
        if format != FORMAT {
            return Err(Error::new(
                m3_errorVersion,
                format!("bakedHull is of format {format}; this library reads format {FORMAT}"),
            ));
        }
        let (body, checksum) = bytes.split_at(bytes.len() - 4);
        if crc32fast::hash(body).to_le_bytes() != checksum {
            return Err(damaged("its checksum is wrong, so it is cut short or was changed"));
        }
        let (form, repairs) = (reader.form()?, reader.words::<24>()?);
        let (solid, sheets) = (reader.mesh()?, reader.mesh()?);
        let mut outlines = Vec::new();
        while reader.0.len() > checksum.len() && outlines.len() < M3_MAX_HULL_PARTS as usize {
            outlines.push(reader.outline()?);
        }
        if reader.0.len() != checksum.len() {
            return Err(damaged("its length is not that of its contents"));
        }
        if Edges::new(&solid.triangles).rim().next().is_some() {
            return Err(damaged("its solid is not closed"));
        }
        let hull = Self::checked(form, solid, sheets, bytemuck::cast(repairs))
            .map_err(|error| damaged(&error.to_string()))?;
        if hull.fits_form() {
            Ok(Self { outlines, ..hull })
        } else {
            Err(damaged("its triangles are not of the shape that it names"))
        }
    }

    fn fits_form(&self) -> bool {
        let near = |found: f64, expected: f64, share: f64| (found / expected - 1.0).abs() <= share;
        // `ends` is what the ends add to the length of a cylinder of the same volume, in radii.
        let round = |radius: f32, half_height: f32, axis: Vec3, ends: f64| {
            let (r, h) = (f64::from(radius), f64::from(half_height));
            let half = self.form.round_half().unwrap_or_default().as_dvec3();
            (r > 0.0 && h >= 0.0 && near(axis.length().into(), 1.0, 1e-5))
                && near(self.volume, std::f64::consts::PI * r * r * (2.0 * h + ends * r), 1e-3)
                && (0..3).all(|at| near(self.half[at].into(), half[at], 0.5))
        };
        let alone = self.sheets.triangles.is_empty();
        match self.form {
            Form::Mesh => true,
            Form::Primitive => alone,
            Form::Box => {
                alone
                    && self.triangle_count() == 48
                    && near(self.volume, 8.0 * self.half.as_dvec3().element_product(), 1e-4)
            }
            Form::Sphere { radius } => alone && round(radius, 0.0, Vec3::Y, 4.0 / 3.0),
            Form::Capsule { radius, half_height, axis } => {
                alone && round(radius, half_height, axis, 4.0 / 3.0)
            }
            Form::Cylinder { radius, half_height, axis } => alone && round(radius, half_height, axis, 0.0),
        }
    }
}

fn damaged(reason: &str) -> Error {
    Error::new(m3_errorFormat, format!("bakedHull cannot be read: {reason}"))
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        self.0 = rest;
        Ok(*first)
    }

    fn word(&mut self) -> Result<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn words<const N: usize>(&mut self) -> Result<[u32; N]> {
        let mut words = [0; N];
        words.iter_mut().try_for_each(|word| self.word().map(|read| *word = read))?;
        Ok(words)
    }

    fn form(&mut self) -> Result<Form> {
        let form = self.word()?;
        let [radius, half_height, x, y, z] = self.words()?.map(f32::from_bits);
        match form {
            0 => Ok(Form::Mesh),
            1 => Ok(Form::Box),
            2 => Ok(Form::Sphere { radius }),
            3 => Ok(Form::Capsule { radius, half_height, axis: Vec3::new(x, y, z) }),
            4 => Ok(Form::Primitive),
            5 => Ok(Form::Cylinder { radius, half_height, axis: Vec3::new(x, y, z) }),
            _ => Err(damaged("it names no known shape")),
        }
    }

    fn points(&mut self, count: u32) -> Result<Vec<DVec3>> {
        let mut coordinate = || self.take().map(f64::from_le_bytes);
        (0..count).map(|_| Ok(DVec3::new(coordinate()?, coordinate()?, coordinate()?))).collect()
    }

    fn outline(&mut self) -> Result<Outline> {
        let count = self.word()?;
        if !(1..=MOST_CORNERS).contains(&(count as usize)) {
            return Err(damaged("an outline has no corners, or too many"));
        }
        let (radii, corners) = (self.points(3)?, self.points(count)?);
        if !radii.iter().chain(&corners).all(|point| point.abs().cmple(DVec3::splat(REACH)).all()) {
            return Err(damaged("an outline is out of range"));
        }
        Ok(Outline { corners, radii: DMat3::from_cols(radii[0], radii[1], radii[2]) })
    }

    fn mesh(&mut self) -> Result<Mesh> {
        let [vertices, triangles] = self.words()?;
        if triangles > M3_MAX_HULL_TRIANGLES as u32 || vertices > 3 * triangles {
            return Err(damaged("it counts too many triangles or vertices"));
        }
        let vertices = self.points(vertices)?;
        let triangles: Vec<_> = (0..triangles).map(|_| self.words()).collect::<Result<_>>()?;
        check_indices(&triangles, vertices.len()).map_err(|error| damaged(&error.to_string()))?;
        Ok(Mesh { vertices, triangles })
    }
}
