#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>A water with waves, which it hands to a material so that what is drawn is what bodies ride.</summary>
    [AddComponentMenu("m3_water/Ocean")]
    public sealed class Ocean : Water
    {
        /// <summary>Shaders/M3Ocean.hlsl holds two seas of this many, for a blend.</summary>
        public const int MaxWaves = 64;

        [Tooltip("Of the wind that raised the sea, m/s. The sea runs along the transform's x axis.")]
        public float windSpeed = 6;
        [Tooltip("Over how much open water that wind has blown, m.")]
        public float fetch = 100000;
        [Tooltip("The mean height of the highest third of the waves, m. 0: the wind and the fetch decide.")]
        public float significantHeight;
        [Tooltip("Of the main swell, s. 0: the wind and the fetch decide.")]
        public float peakPeriod;
        [Tooltip("How long the sea takes to follow a change of these numbers, s. They may be animated.")]
        public float blendTime = 10;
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
        [Tooltip("The wakes are drawn in 256 by 256 cells of this size around the camera, m.")]
        public float wakeCellSize = 0.25f;

        private readonly OceanDrawing drawing = new OceanDrawing();
        private (Vector4, Vector3, uint) madeWeather;
        private double blendBegan = double.NegativeInfinity;

        private (Vector4, Vector3, uint) Weather => (
            new Vector4(windSpeed, fetch, significantHeight, peakPeriod),
            new Vector3(steepness, spread, minWavelength),
            seed);

        /// <summary>Sets the wind, the height and the period of the open sea at this force, from 0 to 12.</summary>
        public void SetBeaufort(float force)
        {
            m3SeaDef sea = Native.m3MakeBeaufortSea(Math.Clamp(force, 0, 12));
            windSpeed = sea.windSpeed;
            significantHeight = sea.significantHeight;
            peakPeriod = sea.peakPeriod;
        }

        /// <summary>A change waits for the blend before it to end, so that an animation costs no more.</summary>
        private protected override bool Follow(World world)
        {
            if (!madeWeather.Equals(Weather) && Math.Abs(world.GetTime() - blendBegan) >= blendTime)
            {
                world.BlendWaves(BuiltId, MakeWaves(), blendTime);
                blendBegan = world.GetTime();
                Revision++;
            }
            return base.Follow(world);
        }

        private protected override void Unbuild(World world)
        {
            drawing.Dispose();
            base.Unbuild(world);
        }

        private protected override m3Wave[] MakeWaves()
        {
            if (waveCount < 0 || waveCount + extraWaves.Length > MaxWaves)
            {
                throw new NotSupportedException($"an ocean has from 0 to {MaxWaves} waves, with the extra ones");
            }
            madeWeather = Weather;
            var waves = new m3Wave[waveCount + extraWaves.Length];
            extraWaves.CopyTo(waves, waveCount);
            if (waveCount > 0)
            {
                m3SeaDef def = m3SeaDef.Default;
                def.windSpeed = windSpeed;
                def.fetch = fetch;
                def.significantHeight = significantHeight;
                def.peakPeriod = peakPeriod;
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
            if (material != null && Fluids.World is World world && IsBuilt)
            {
                // An interpolated Rigidbody is drawn one physics step behind the frame.
                drawing.Draw(world, this, material, Time.timeAsDouble - Time.fixedDeltaTime + Fluids.TimeOffset);
            }
        }
    }
}
