#nullable enable
using System;
using System.Runtime.InteropServices;

namespace M3Water
{
    /// <summary>The header's constants, and the checked calls that need no world.</summary>
    public static unsafe partial class M3
    {
        /// <summary>Why this thread's last refused call was refused.</summary>
        public static string LastErrorMessage => Marshal.PtrToStringUTF8((IntPtr)Native.m3GetLastErrorMessage())!;

        /// <summary>Throws an <see cref="M3Exception"/> unless the result is <see cref="m3_success"/>.</summary>
        public static void Check(int result)
        {
            if (result != m3_success)
            {
                throw new M3Exception(result, LastErrorMessage);
            }
        }

        /// <summary>Why no floater could be made of this part alone; null if one could.</summary>
        public static string? Refusal(m3HullPart part) =>
            Native.m3CheckHullPart(&part) == m3_success ? null : LastErrorMessage;

        /// <inheritdoc cref="Native.m3MakeSeaWaves"/>
        public static void MakeSeaWaves(m3SeaDef def, Span<m3Wave> waves)
        {
            fixed (m3Wave* wavesPointer = waves)
            {
                Check(Native.m3MakeSeaWaves(&def, wavesPointer, waves.Length));
            }
        }
    }

    /// <summary>A refused call. The message names the call, the field, its value and what is accepted.</summary>
    public sealed class M3Exception : Exception
    {
        internal M3Exception(int result, string message) : base(message) => Result = result;

        /// <summary>One of the <c>m3_error</c> constants.</summary>
        public int Result { get; }
    }
}
