#nullable enable
using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A water with waves, which it hands to a material so that what is drawn is what bodies ride.</summary>
    [AddComponentMenu("m3_water/Ocean")]
    public sealed class Ocean : Water
    {
        /// <summary>As many as Shaders/M3Ocean.hlsl holds.</summary>
        public const int MaxWaves = 64;

        private static readonly int WavesProperty = Shader.PropertyToID("_M3Waves");
        private static readonly int CountProperty = Shader.PropertyToID("_M3WaveCount");
        private static readonly int OriginProperty = Shader.PropertyToID("_M3WaveOrigin");
        private static readonly int UpProperty = Shader.PropertyToID("_M3WaveUp");

        [Tooltip("Of the wind that raised the sea, m/s. The sea runs along the transform's x axis.")]
        public float windSpeed = 6;
        [Tooltip("Over how much open water that wind has blown, m.")]
        public float fetch = 100000;
        [Tooltip("How many waves make up that sea. 0 leaves only the extra waves."), Range(0, MaxWaves)]
        public int waveCount = 16;
        [Tooltip("0 is round crests and 1 is sharp ones."), Range(0, 1)]
        public float steepness = 1;
        [Tooltip("The most that a wave turns away from the wind, radians."), Range(0, 3.14f)]
        public float spread = 1;
        [Tooltip("The shortest wave, m. Short waves cost the most. 0 is a ninth of the main swell.")]
        public float minWavelength;
        [Tooltip("One seed gives one sea, on every platform.")]
        public uint seed;
        [Tooltip("Waves of your own, added to that sea.")]
        public m3Wave[] extraWaves = Array.Empty<m3Wave>();
        [Tooltip("Gets the waves each frame. Its shader includes M3Ocean.hlsl.")]
        public Material? material;

        // A material's array keeps the length that it is first given.
        private readonly Vector4[] shaderWaves = new Vector4[2 * MaxWaves];

        private protected override m3Wave[] MakeWaves()
        {
            if (waveCount < 0 || waveCount + extraWaves.Length > MaxWaves)
            {
                throw new NotSupportedException($"an ocean has from 0 to {MaxWaves} waves, with the extra ones");
            }
            var waves = new m3Wave[waveCount + extraWaves.Length];
            extraWaves.CopyTo(waves, waveCount);
            if (waveCount > 0)
            {
                m3SeaDef def = m3SeaDef.Default;
                def.windSpeed = windSpeed;
                def.fetch = fetch;
                def.direction = (transform.rotation * Vector3.right).ToVec3();
                def.gravity = Fluids.Gravity.ToVec3();
                def.steepness = steepness;
                def.spread = spread;
                def.minWavelength = minWavelength;
                def.seed = seed;
                M3.MakeSeaWaves(def, waves.AsSpan(0, waveCount));
            }
            return waves;
        }

        private void LateUpdate()
        {
            if (material == null || !(Fluids.World is World world) || !IsBuilt)
            {
                return;
            }
            // An interpolated Rigidbody is drawn one physics step behind the frame.
            double shown = Time.timeAsDouble - Time.fixedDeltaTime + Fluids.TimeOffset;
            Span<m3ShaderWave> waves = MemoryMarshal.Cast<Vector4, m3ShaderWave>(shaderWaves.AsSpan());
            int count = world.GetShaderWaves(Id, transform.position.ToPos3(), shown, waves);
            material.SetVectorArray(WavesProperty, shaderWaves);
            material.SetFloat(CountProperty, Math.Min(count, MaxWaves));
            material.SetVector(OriginProperty, transform.position);
            material.SetVector(UpProperty, transform.rotation * Vector3.up);
            // The SRP Batcher passes on only a material's declared properties, which an array cannot be.
            Shader.SetGlobalVectorArray(WavesProperty, shaderWaves);
            Shader.SetGlobalFloat(CountProperty, Math.Min(count, MaxWaves));
            Shader.SetGlobalVector(OriginProperty, transform.position);
            Shader.SetGlobalVector(UpProperty, transform.rotation * Vector3.up);
        }
    }
}
