#nullable enable
using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>
    /// Hands a water's waves, seabed and wakes to Shaders/M3Ocean.hlsl. Each goes to the material and to all shaders,
    /// since the SRP Batcher passes on only a material's declared properties, which an array cannot be.
    /// </summary>
    internal sealed class OceanDrawing : IDisposable
    {
        /// <summary>Of both textures, as the shader has it.</summary>
        private const int Width = 256;

        private static readonly int Waves = Shader.PropertyToID("_M3Waves");
        private static readonly int Count = Shader.PropertyToID("_M3WaveCount");
        private static readonly int Origin = Shader.PropertyToID("_M3WaveOrigin");
        private static readonly int Up = Shader.PropertyToID("_M3WaveUp");
        private static readonly int Layouts = Shader.PropertyToID("_M3Water");
        private static readonly int SeabedTexels = Shader.PropertyToID("_M3Seabed");
        private static readonly int WakeTexels = Shader.PropertyToID("_M3Wakes");

        // A material's array keeps the length that it is first given. A blend has the waves of two seas.
        private readonly Vector4[] waves = new Vector4[4 * Ocean.MaxWaves];
        private readonly Vector4[] layouts = new Vector4[8];
        private m3ShaderTexel[] wakes = Array.Empty<m3ShaderTexel>();
        private Texture2D? seabedTexture;
        private Texture2D? wakeTexture;
        private (m3WaterId, int, int) seabedOf;

        public void Dispose()
        {
            UnityEngine.Object.Destroy(seabedTexture);
            UnityEngine.Object.Destroy(wakeTexture);
            seabedTexture = wakeTexture = null;
            seabedOf = default;
        }

        /// <summary><c>time</c> is the moment to show, on the world's clock.</summary>
        internal void Draw(World world, Ocean ocean, Material material, double time)
        {
            m3Pos3 origin = ocean.transform.position.ToPos3();
            Span<m3ShaderWave> ours = MemoryMarshal.Cast<Vector4, m3ShaderWave>(waves.AsSpan());
            int count = Math.Min(world.GetShaderWaves(ocean.Id, origin, time, ours), ours.Length);
            if (!seabedOf.Equals((ocean.Id, ocean.Revision, count)))
            {
                seabedOf = (ocean.Id, ocean.Revision, count);
                UploadSeabed(world, ocean.Id);
            }
            m3GridLayout? wakeMap = ocean.wakes ? UploadWakes(world, ocean) : (m3GridLayout?)null;
            MemoryMarshal.Cast<Vector4, m3ShaderWater>(layouts.AsSpan())[0] =
                world.GetShaderWater(ocean.Id, origin, wakeMap);

            material.SetFloat(Count, count);
            Shader.SetGlobalFloat(Count, count);
            Set(material, Waves, waves);
            Set(material, Layouts, layouts);
            Set(material, Origin, ocean.transform.position);
            Set(material, Up, ocean.transform.rotation * Vector3.up);
            Set(material, SeabedTexels, seabedTexture);
            Set(material, WakeTexels, wakeTexture);
        }

        private static void Set(Material material, int property, Vector4[] values)
        {
            material.SetVectorArray(property, values);
            Shader.SetGlobalVectorArray(property, values);
        }

        private static void Set(Material material, int property, Vector4 value)
        {
            material.SetVector(property, value);
            Shader.SetGlobalVector(property, value);
        }

        private static void Set(Material material, int property, Texture2D? texture)
        {
            material.SetTexture(property, texture);
            Shader.SetGlobalTexture(property, texture);
        }

        private static void Upload(ref Texture2D? texture, m3ShaderTexel[] texels)
        {
            if (texture == null || texture.height != texels.Length / Width)
            {
                UnityEngine.Object.Destroy(texture);
                texture = new Texture2D(Width, texels.Length / Width, TextureFormat.RGBAFloat, false, true);
                texture.filterMode = FilterMode.Point;
            }
            texture.SetPixelData(texels, 0);
            texture.Apply();
        }

        private void UploadSeabed(World world, m3WaterId water)
        {
            var texels = new m3ShaderTexel[(world.GetShaderSeabed(water, default) / Width + 1) * Width];
            world.GetShaderSeabed(water, texels);
            Upload(ref seabedTexture, texels);
        }

        /// <summary>The map lies around the camera, and moves by whole cells.</summary>
        private m3GridLayout UploadWakes(World world, Ocean ocean)
        {
            Transform frame = ocean.transform;
            float cell = Math.Max(ocean.wakeCellSize, 0.01f);
            float First(float middle) => cell * ((float)Math.Round(middle / cell) - Width / 2);
            Vector3 eye = Camera.main != null ? Camera.main.transform.position : frame.position;
            eye = Quaternion.Inverse(frame.rotation) * (eye - frame.position);
            m3GridLayout layout = m3Seabed.Default.layout;
            layout.origin = (frame.position + frame.rotation * new Vector3(First(eye.x), 0, First(eye.z))).ToPos3();
            layout.countX = layout.countZ = Width;
            layout.spacingX = layout.spacingZ = cell;
            Array.Resize(ref wakes, Width * Width);
            world.GetWakeMap(ocean.Id, layout, wakes);
            Upload(ref wakeTexture, wakes);
            return layout;
        }
    }
}
