//! glTF 2: every mesh of the scene, where its nodes put it.

use std::{collections::HashSet, path::Path};

use anyhow::{Context, Result, ensure};
use glam::{DMat4, Mat4, Quat, Vec3};
use gltf::{Document, Node, Primitive, Semantic, accessor::Item, mesh::Mode};

use super::gltf_document::{self, Buffers, INSTANCING};
use crate::mesh::{Direction, Mesh};

pub fn read(bytes: &[u8], path: &Path) -> Result<Mesh> {
    let (document, buffers) = gltf_document::open(bytes, path)?;
    let mut mesh = Mesh::new(Direction::Y);
    let mut seen = HashSet::new();
    let mut pending: Vec<_> = roots(&document).into_iter().map(|node| (node, DMat4::IDENTITY)).collect();
    while let Some((node, parent)) = pending.pop() {
        ensure!(seen.insert(node.index()), "node {} is in the scene twice", node.index());
        let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        pending.extend(node.children().map(|child| (child, transform)));
        let Some(shape) = node.mesh() else { continue };
        let weights = node.weights().or(shape.weights()).unwrap_or_default();
        ensure!(
            node.skin().is_none() && weights.iter().all(|&weight| weight == 0.0),
            "a skin or morph targets deform node {}; apply them, or export it without them",
            node.index()
        );
        for instance in instances(&node, &document, &buffers)? {
            for primitive in shape.primitives() {
                add_primitive(&mut mesh, &primitive, transform * instance, &buffers)?;
            }
        }
    }
    Ok(mesh)
}

fn roots(document: &Document) -> Vec<Node<'_>> {
    if let Some(scene) = document.default_scene().or(document.scenes().next()) {
        return scene.nodes().collect();
    }
    let children: HashSet<_> =
        document.nodes().flat_map(|node| node.children()).map(|child| child.index()).collect();
    document.nodes().filter(|node| !children.contains(&node.index())).collect()
}

/// The copies of a node's mesh, in the node's frame.
fn instances(node: &Node, document: &Document, buffers: &Buffers) -> Result<Vec<DMat4>> {
    if node.extension_value(INSTANCING).is_none() {
        return Ok(vec![DMat4::IDENTITY]);
    }
    let translations = instance_attribute("TRANSLATION", node, document, buffers)?;
    let rotations = instance_attribute("ROTATION", node, document, buffers)?;
    let scales = instance_attribute("SCALE", node, document, buffers)?;
    let count = translations.len().max(rotations.len()).max(scales.len()).max(1);
    let transforms = (0..count).map(|index| {
        let translation = translations.get(index).copied().map_or(Vec3::ZERO, Vec3::from_array);
        let rotation = rotations.get(index).copied().map_or(Quat::IDENTITY, Quat::from_array);
        let scale = scales.get(index).copied().map_or(Vec3::ONE, Vec3::from_array);
        Mat4::from_scale_rotation_translation(scale, rotation, translation).as_dmat4()
    });
    Ok(transforms.collect())
}

fn instance_attribute<T: Item>(
    name: &str,
    node: &Node,
    document: &Document,
    buffers: &Buffers,
) -> Result<Vec<T>> {
    let index = node.extension_value(INSTANCING).and_then(|extension| extension["attributes"][name].as_u64());
    let Some(index) = index else { return Ok(Vec::new()) };
    let accessor = document.accessors().nth(index as usize);
    buffers.floats(accessor.with_context(|| format!("instances name accessor {index}, which is missing"))?)
}

fn add_primitive(mesh: &mut Mesh, primitive: &Primitive, transform: DMat4, buffers: &Buffers) -> Result<()> {
    let positions =
        buffers.floats(primitive.get(&Semantic::Positions).context("a mesh has no positions")?)?;
    let place = |position| transform.transform_point3(Vec3::from_array(position).as_dvec3());
    let vertices: Vec<_> = positions.into_iter().map(place).collect();
    let indices = match primitive.indices() {
        Some(accessor) => buffers.indices(accessor)?,
        None => (0..vertices.len() as u32).collect(),
    };
    let mut triangles = triangles(primitive.mode(), &indices);
    // A mirror turns the winding inside out.
    if transform.determinant() < 0.0 {
        triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    }
    mesh.add(&vertices, triangles)
}

fn triangles(mode: Mode, indices: &[u32]) -> Vec<[u32; 3]> {
    let last_corners = 2..indices.len();
    match mode {
        Mode::Triangles => indices.as_chunks().0.to_vec(),
        // Every other triangle of a strip is listed backward.
        Mode::TriangleStrip => last_corners
            .map(|last| [indices[last - 2 + last % 2], indices[last - 1 - last % 2], indices[last]])
            .collect(),
        Mode::TriangleFan => {
            last_corners.map(|last| [indices[0], indices[last - 1], indices[last]]).collect()
        }
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    }
}
