#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A mesh for an ocean's material: fine around the camera, which it follows, and coarse far off.</summary>
    [AddComponentMenu("m3_water/Water Surface"), RequireComponent(typeof(MeshFilter), typeof(MeshRenderer))]
    public sealed class WaterSurface : MonoBehaviour
    {
        /// <summary>From the middle to an edge. It keeps the vertices within 16-bit indices.</summary>
        private const int Cells = 120;

        [Tooltip("Between the vertices nearest the camera, m.")]
        public float cellSize = 0.25f;
        [Tooltip("How far the mesh reaches, m.")]
        public float reach = 2000;

        private Mesh? mesh;

        private void OnEnable()
        {
            const int Side = 2 * Cells + 1;
            float Place(int node) =>
                (node - Cells) * cellSize + reach * (float)Math.Pow((node - Cells) / (float)Cells, 7);
            var vertices = new Vector3[Side * Side];
            int[] triangles = new int[6 * (Side - 1) * (Side - 1)];
            int[] quad = { 0, Side, 1, 1, Side, Side + 1 };
            for (int node = 0, next = 0; node < vertices.Length; node++)
            {
                vertices[node] = new Vector3(Place(node % Side), 0, Place(node / Side));
                if (node % Side > 0 && node / Side > 0)
                {
                    foreach (int back in quad)
                    {
                        triangles[next++] = node - back;
                    }
                }
            }
            // The shader moves the vertices, which culling cannot know.
            var bounds = new Bounds(Vector3.zero, new Vector3(3 * reach, 100, 3 * reach));
            mesh = new Mesh { vertices = vertices, triangles = triangles, bounds = bounds };
            GetComponent<MeshFilter>().sharedMesh = mesh;
        }

        private void OnDisable() => Destroy(mesh);

        // By whole cells, or the crests would shimmer.
        private void LateUpdate()
        {
            float Snapped(float place) => cellSize * (float)Math.Round(place / cellSize);
            if (Camera.main != null)
            {
                Vector3 eye = Camera.main.transform.position;
                transform.position = new Vector3(Snapped(eye.x), transform.position.y, Snapped(eye.z));
            }
        }
    }
}
