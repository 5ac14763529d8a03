#nullable enable
using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Colliders and meshes as hull parts, at their present size, in the Rigidbody's unscaled frame.</summary>
    internal static class Hulls
    {
        /// <summary>Of the hull mesh if there is one, and otherwise of the colliders.</summary>
        internal static void Gather(Rigidbody body, MeshFilter? hullMesh, HullParts hull)
        {
            if (hullMesh != null)
            {
                AddMesh(body, hullMesh, hullMesh.sharedMesh, isConvex: false, hull);
                return;
            }
            foreach (Collider collider in body.GetComponentsInChildren<Collider>())
            {
                if (!collider.enabled || collider.isTrigger || collider.attachedRigidbody != body)
                {
                    continue;
                }
                switch (collider)
                {
                    case BoxCollider box:
                        hull.Add(Box(body, box));
                        break;
                    case SphereCollider sphere:
                        hull.Add(Sphere(body, sphere));
                        break;
                    case CapsuleCollider capsule:
                        hull.Add(Capsule(body, capsule));
                        break;
                    case MeshCollider mesh:
                        AddMesh(body, mesh, mesh.sharedMesh, mesh.convex, hull);
                        break;
                    default:
                        hull.LeaveOut($"the {collider.GetType().Name} of {collider.name} has no shape that we know");
                        break;
                }
            }
        }

        private static void AddMesh(Rigidbody body, Component holder, Mesh mesh, bool isConvex, HullParts hull)
        {
            // Outside play mode the editor reads any mesh, so baking needs no Read/Write.
            if (mesh == null || (!mesh.isReadable && Application.isPlaying))
            {
                hull.LeaveOut($"{holder.name} needs a mesh that can be read: {HullParts.TickReadWrite}");
                return;
            }
            m3HullPart part = Placed(isConvex ? M3.m3_convexPart : M3.m3_meshPart, body, holder, Vector3.zero);
            part.scale = holder.transform.lossyScale.ToVec3();
            part.SetVertices(hull.Arena, MemoryMarshal.Cast<Vector3, m3Vec3>(mesh.vertices.AsSpan()));
            if (!isConvex)
            {
                part.SetIndices(hull.Arena, MemoryMarshal.Cast<int, uint>(mesh.triangles.AsSpan()));
            }
            hull.Add(part);
        }

        private static m3HullPart Box(Rigidbody body, BoxCollider box)
        {
            m3HullPart part = Placed(M3.m3_boxPart, body, box, box.center);
            part.halfExtents = (Abs(Vector3.Scale(box.size, box.transform.lossyScale)) * 0.5f).ToVec3();
            return part;
        }

        // Round colliders stay round under an uneven scale, and take the largest.
        private static m3HullPart Sphere(Rigidbody body, SphereCollider sphere)
        {
            m3HullPart part = Placed(M3.m3_spherePart, body, sphere, sphere.center);
            Vector3 scale = Abs(sphere.transform.lossyScale);
            part.radius = sphere.radius * Math.Max(scale.x, Math.Max(scale.y, scale.z));
            return part;
        }

        private static m3HullPart Capsule(Rigidbody body, CapsuleCollider capsule)
        {
            const float Half = 0.70710678f;
            int axis = capsule.direction;
            Quaternion yOntoAxis = axis == 1 ? Quaternion.identity
                : axis == 0 ? new Quaternion(0, 0, -Half, Half) : new Quaternion(Half, 0, 0, Half);
            m3HullPart part = Placed(M3.m3_capsulePart, body, capsule, capsule.center);
            Vector3 scale = Abs(capsule.transform.lossyScale);
            part.rotation = (Turn(body, capsule) * yOntoAxis).ToQuat();
            part.radius = capsule.radius * Math.Max(scale[(axis + 1) % 3], scale[(axis + 2) % 3]);
            part.halfHeight = Math.Max(0, capsule.height * scale[axis] / 2 - part.radius);
            return part;
        }

        private static m3HullPart Placed(int type, Rigidbody body, Component holder, Vector3 center)
        {
            Transform frame = body.transform, own = holder.transform;
            Vector3 offset = own == frame
                ? Vector3.zero
                : Quaternion.Inverse(frame.rotation) * (own.position - frame.position);
            m3HullPart part = m3HullPart.Default;
            part.type = type;
            part.position = (offset + Turn(body, holder) * Vector3.Scale(center, own.lossyScale)).ToVec3();
            part.rotation = Turn(body, holder).ToQuat();
            return part;
        }

        // Exactly none on the body's own object, so that equal bodies share one hull however they are turned.
        private static Quaternion Turn(Rigidbody body, Component holder) => holder.transform == body.transform
            ? Quaternion.identity
            : Quaternion.Inverse(body.transform.rotation) * holder.transform.rotation;

        private static Vector3 Abs(Vector3 v) => new Vector3(Math.Abs(v.x), Math.Abs(v.y), Math.Abs(v.z));
    }
}
