namespace M3Water
{
    /// <summary>Every call of the C header, unchecked. Its arguments are all blittable.</summary>
    public static partial class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "m3_water";
#endif
    }

    /// <summary>The opaque world of the C header. Only pointers to it have a meaning.</summary>
    public readonly struct m3World
    {
    }

    /// <summary>The same for a body set.</summary>
    public readonly struct m3BodySet
    {
    }
}
