namespace M3Water.Unity
{
    /// <summary>How a body's forces are worked out. The values are the library's.</summary>
    public enum FluidModel
    {
        /// <summary>Pressure and drag on each wet face of the hull.</summary>
        Surface = M3.m3_surfaceModel,
        /// <summary>Lift and drag at points: the body's probes, or a grid in its hull.</summary>
        Probes = M3.m3_probeModel,
        /// <summary>For a boat or a ship: the resistance, lift, added mass and damping of its hull.</summary>
        Vessel = M3.m3_vesselModel,
    }
}
