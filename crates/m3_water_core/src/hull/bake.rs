//! A finished hull as bytes.
//!
//! Format 1, all little-endian: "M3HL", the format (u32), the form (u32) and its five floats, the repairs (24 u32),
//! the solid, the sheets, any outlines, and the CRC-32 of all that. A mesh is its counts of vertices and triangles (u32),
//! its vertices (3 f64) and its triangles (3 u32). An outline is its count of corners (u32), its radii (9 f64) and its
//! corners (3 f64). The forms are 0 mesh, 1 box, 2 sphere, 3 capsule, 4 other primitive and 5 cylinder; the floats are a
//! radius, a half height and an axis, or 0.
//!
//! Format 2 is written only for a hull that needs it. Before the outlines it has the count of blocks (u32) and their
//! corners (6 f32), the wetted mesh, which may be empty, and the count of hollows (u32). A hollow is its mesh, the area
//! of its rim (f64), and its count of stations (u32), each a position and a length (4 f64). Then come up
//! (3 f32), and a count of bytes (u32) with the postcard encoding of a `Vessel`, if it has one.

use glam::{DMat3, DVec3, Vec3};

use super::{
    Form, Hollow, Hull, MOST_HOLLOWS, MOST_STATIONS, Mesh, Outline, Rim, Station,
    blocks::Block,
    outline::{MOST_CORNERS, MOST_OUTLINES},
    part::check_indices,
    shape::{Pieces, REACH},
    topology::Edges,
    vessel::Vessel,
};
use crate::base::{
    error::{Error, Result, m3_errorFormat, m3_errorVersion},
    limits::{M3_MAX_HULL_PARTS, M3_MAX_HULL_TRIANGLES},
};

const MAGIC: &[u8; 4] = b"M3HL";
const FORMAT: u32 = 2;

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
        let is_plain =
            self.blocks.is_empty() && self.wetted.is_none() && self.up == Vec3::ZERO && self.vessel.is_none();
        let mut bytes = MAGIC.to_vec();
        bytes.extend(
            [if is_plain { 1 } else { FORMAT }, form]
                .into_iter()
                .chain(figures.map(f32::to_bits))
                .chain(repairs)
                .flat_map(u32::to_le_bytes),
        );
        write_mesh(&self.solid, &mut bytes);
        write_mesh(&self.sheets, &mut bytes);
        if !is_plain {
            self.write_additions(&mut bytes);
        }
        for Outline { corners, radii } in &self.outlines {
            bytes.extend((corners.len() as u32).to_le_bytes());
            let numbers = radii.to_cols_array().into_iter().chain(corners.iter().flat_map(DVec3::to_array));
            bytes.extend(numbers.flat_map(f64::to_le_bytes));
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn write_additions(&self, bytes: &mut Vec<u8>) {
        bytes.extend((self.blocks.len() as u32).to_le_bytes());
        bytes.extend(self.blocks.as_flattened().iter().flat_map(Vec3::to_array).flat_map(f32::to_le_bytes));
        write_mesh(self.wetted.as_ref().map_or(&Mesh::default(), |wetted| &wetted.solid), bytes);
        bytes.extend((self.hollows.len() as u32).to_le_bytes());
        for Hollow { mesh, rim } in &self.hollows {
            write_mesh(mesh, bytes);
            bytes.extend(rim.area.to_le_bytes());
            bytes.extend((rim.stations.len() as u32).to_le_bytes());
            let numbers = rim.stations.iter().flat_map(|it| it.position.extend(it.length).to_array());
            bytes.extend(numbers.flat_map(f64::to_le_bytes));
        }
        bytes.extend(self.up.to_array().into_iter().flat_map(f32::to_le_bytes));
        let encode = |vessel| postcard::to_stdvec(vessel).expect("plain data always encodes");
        let vessel = self.vessel.as_ref().map_or(Vec::new(), encode);
        bytes.extend((vessel.len() as u32).to_le_bytes());
        bytes.extend(vessel);
    }

    /// A checksum only catches accidents, so the hull is checked as well.
    pub fn from_baked(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader(bytes);
        if reader.take::<4>().ok() != Some(*MAGIC) {
            return Err(damaged("it did not come from m3Floater_Bake"));
        }
        let format = reader.word()?;
        if !(1..=FORMAT).contains(&format) {
            return Err(Error::new(
                m3_errorVersion,
                format!("bakedHull is of format {format}; this library reads formats up to {FORMAT}"),
            ));
        }
        let (body, checksum) = bytes.split_at(bytes.len() - 4);
        if crc32fast::hash(body).to_le_bytes() != checksum {
            return Err(damaged("its checksum is wrong, so it is cut short or was changed"));
        }
        let (form, repairs) = (reader.form()?, reader.words::<24>()?);
        let (solid, sheets) = (reader.solid()?, reader.mesh()?);
        let (blocks, wetted, hollows, up, vessel) = match format {
            1 => Default::default(),
            _ => (
                reader.list(M3_MAX_HULL_PARTS as usize, Reader::block)?,
                Some(reader.solid()?).filter(|mesh| !mesh.triangles.is_empty()),
                reader.list(MOST_HOLLOWS, Reader::hollow)?,
                reader.up()?,
                reader.vessel()?,
            ),
        };
        let mut outlines = Vec::new();
        while reader.0.len() > checksum.len() && outlines.len() < MOST_OUTLINES {
            outlines.push(reader.outline()?);
        }
        if reader.0.len() != checksum.len() {
            return Err(damaged("its length is not that of its contents"));
        }
        if wetted.is_none() && !hollows.is_empty() {
            return Err(damaged("it has hollows and no deck over them"));
        }
        let repairs = bytemuck::cast(repairs);
        let hull =
            Self::from_pieces(Pieces { form, solid, sheets, repairs, outlines, blocks, wetted, hollows })
                .map_err(|error| damaged(&error.to_string()))?;
        if hull.fits_form() {
            Ok(Self { up, vessel, ..hull })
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
        let alone = self.sheets.triangles.is_empty() && self.wetted.is_none();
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

fn write_mesh(mesh: &Mesh, bytes: &mut Vec<u8>) {
    bytes.extend(
        [mesh.vertices.len() as u32, mesh.triangles.len() as u32].into_iter().flat_map(u32::to_le_bytes),
    );
    bytes.extend(mesh.vertices.iter().flat_map(DVec3::to_array).flat_map(f64::to_le_bytes));
    bytes.extend(mesh.triangles.as_flattened().iter().flat_map(|index| index.to_le_bytes()));
}

fn is_in_range(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(REACH)).all()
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
        if !radii.iter().chain(&corners).copied().all(is_in_range) {
            return Err(damaged("an outline is out of range"));
        }
        Ok(Outline { corners, radii: DMat3::from_cols(radii[0], radii[1], radii[2]) })
    }

    fn list<T>(&mut self, most: usize, read: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let count = self.word()? as usize;
        if count > most {
            return Err(damaged("a list is too long"));
        }
        (0..count).map(|_| read(self)).collect()
    }

    fn block(&mut self) -> Result<Block> {
        let numbers = self.words::<6>()?.map(f32::from_bits);
        let [lower, upper] = [0, 3].map(|first| Vec3::from_slice(&numbers[first..]));
        let is_sound =
            lower.cmple(upper).all() && is_in_range(lower.as_dvec3()) && is_in_range(upper.as_dvec3());
        is_sound.then_some([lower, upper]).ok_or_else(|| damaged("a block is out of range"))
    }

    fn hollow(&mut self) -> Result<Hollow> {
        let mesh = self.solid()?;
        let area = self.take().map(f64::from_le_bytes)?;
        let stations = self.list(MOST_STATIONS, |reader| {
            Ok(Station { position: reader.points(1)?[0], length: reader.take().map(f64::from_le_bytes)? })
        })?;
        let is_size = |size: f64| (0.0..1e20).contains(&size);
        let is_sound = mesh.vertices.iter().copied().all(is_in_range)
            && mesh.volume() > 0.0
            && is_size(area)
            && stations.iter().all(|it| is_in_range(it.position) && is_size(it.length));
        is_sound
            .then_some(Hollow { mesh, rim: Rim { stations, area } })
            .ok_or_else(|| damaged("a hollow is out of range"))
    }

    fn up(&mut self) -> Result<Vec3> {
        let up = Vec3::from(self.words()?.map(f32::from_bits));
        (up == Vec3::ZERO || up.is_normalized())
            .then_some(up)
            .ok_or_else(|| damaged("its up is no direction"))
    }

    fn vessel(&mut self) -> Result<Option<Box<Vessel>>> {
        let count = self.word()? as usize;
        let bytes = self.0.split_off(..count).ok_or_else(|| damaged("it is cut short"))?;
        if bytes.is_empty() {
            return Ok(None);
        }
        let Ok((vessel, [])) = postcard::take_from_bytes::<Box<Vessel>>(bytes) else {
            return Err(damaged("its hydrodynamics are not whole"));
        };
        vessel.validate().map_err(|error| damaged(&error.to_string()))?;
        Ok(Some(vessel))
    }

    fn solid(&mut self) -> Result<Mesh> {
        let mesh = self.mesh()?;
        if Edges::new(&mesh.triangles).rim().next().is_some() {
            return Err(damaged("its solid is not closed"));
        }
        Ok(mesh)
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
