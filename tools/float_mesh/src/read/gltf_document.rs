//! A glTF's checked document and its buffers.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use data_url::DataUrl;
use gltf::{
    Accessor, Document, Gltf,
    accessor::{DataType, Item, Iter},
    buffer::Source,
    json::Root,
};
use percent_encoding::percent_decode_str;

use super::FORMATS;

pub const INSTANCING: &str = "EXT_mesh_gpu_instancing";
/// The extensions with one of these in their names change only how a scene looks.
const LOOKS: [&str; 4] = ["_materials_", "_texture_", "_lights_", "_techniques_"];

pub struct Buffers(Vec<Vec<u8>>);

pub fn open(bytes: &[u8], path: &Path) -> Result<(Document, Buffers)> {
    // The crate takes the 12 bytes of a .glb's header from its stated length, unchecked.
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&length| u32::from_le_bytes(length));
    ensure!(length.is_none_or(|length| length >= 12), "it is not a whole glTF 2: its header gives no length");
    let Gltf { document, mut blob } = Gltf::from_slice_without_validation(bytes)
        .map_err(|error| anyhow!("it is not a whole glTF 2 ({error}); it must be {FORMATS}"))?;
    let document = validate(without_looks(document.into_json()))?;
    let buffers = document.buffers().map(|buffer| match buffer.source() {
        Source::Bin => blob.take().context("a buffer has no data"),
        Source::Uri(uri) => load(uri, path),
    });
    let buffers = Buffers(buffers.collect::<Result<_>>()?);
    Ok((document, buffers))
}

/// So that a kind of material or image that the crate does not know is no fault.
fn without_looks(mut root: Root) -> Root {
    root.extensions_required.retain(|name| !LOOKS.iter().any(|look| name.contains(look)));
    root.animations.clear();
    root.images.clear();
    root.materials.clear();
    root.textures.clear();
    for primitive in root.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        primitive.material = None;
    }
    root
}

fn validate(mut root: Root) -> Result<Document> {
    if let Some(name) = root.extensions_required.drain(..).find(|name| name != INSTANCING) {
        bail!("it needs the extension {name}, which is not supported; it must be {FORMATS}");
    }
    // The crate's own check panics on these.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    for &index in primitives.flat_map(|primitive| primitive.attributes.values()) {
        ensure!(root.get(index).is_some(), "a mesh names accessor {index}, which is missing");
    }
    Ok(Document::from_json(root)?)
}

fn load(uri: &str, gltf_path: &Path) -> Result<Vec<u8>> {
    if let Ok(url) = DataUrl::process(uri) {
        return Ok(url.decode_to_vec().context("an embedded buffer is damaged")?.0);
    }
    let folder = gltf_path.parent().unwrap_or(gltf_path);
    let path = folder.join(&*percent_decode_str(uri).decode_utf8_lossy());
    fs::read(&path).with_context(|| format!("its buffer {}", path.display()))
}

impl Buffers {
    pub fn floats<T: Item>(&self, accessor: Accessor) -> Result<Vec<T>> {
        ensure!(accessor.data_type() == DataType::F32, "accessor {} must hold floats", accessor.index());
        self.read(accessor)
    }

    pub fn indices(&self, accessor: Accessor) -> Result<Vec<u32>> {
        Ok(match accessor.data_type() {
            DataType::U8 => self.read::<u8>(accessor)?.into_iter().map(u32::from).collect(),
            DataType::U16 => self.read::<u16>(accessor)?.into_iter().map(u32::from).collect(),
            _ => self.read(accessor)?,
        })
    }

    /// The crate takes the layout on trust, and panics on an empty accessor.
    fn read<T: Item>(&self, accessor: Accessor) -> Result<Vec<T>> {
        if accessor.count() == 0 {
            return Ok(Vec::new());
        }
        let index = accessor.index();
        let stride = accessor.view().and_then(|view| view.stride()).unwrap_or(accessor.size());
        let fits = accessor.size() == size_of::<T>() && stride >= size_of::<T>();
        let is_empty = accessor.sparse().is_some_and(|sparse| sparse.count() == 0);
        ensure!(fits && !is_empty, "accessor {index} has the wrong type or layout");
        let items = Iter::new(accessor, |buffer| self.0.get(buffer.index()).map(Vec::as_slice));
        Ok(items.with_context(|| format!("the buffer of accessor {index} is cut short"))?.collect())
    }
}
