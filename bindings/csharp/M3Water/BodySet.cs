#nullable enable
using System;

namespace M3Water
{
    public partial struct m3Member
    {
        /// <summary>Whether its actions have this <c>m3_action</c> or <c>m3_event</c> bit.</summary>
        public readonly bool Has(uint bit) => (actions & bit) != 0;
    }

    /// <summary>
    /// The bodies of your engine that feel the fluids of a world. Each step, write the members' activities and the
    /// states, call <see cref="Step"/>, and do what the members' actions say. A refused call throws an
    /// <see cref="M3Exception"/>. The spans last until the next call that adds a body or a line, or copies.
    /// </summary>
    public sealed unsafe class BodySet : IDisposable
    {
        private readonly World world;
        private m3BodySet* handle;
        private m3BodySetView view;
        private bool hasStepped;

        /// <summary>An empty set. Use one for a world.</summary>
        public BodySet(World world)
        {
            m3BodySet* created;
            M3.Check(Native.m3CreateBodySet(&created));
            this.world = world;
            handle = created;
        }

        /// <summary>For the calls of <see cref="Native"/>, but those that add or copy.</summary>
        public m3BodySet* Handle => handle != null ? handle : throw new ObjectDisposedException(nameof(BodySet));

        /// <inheritdoc cref="m3BodySetView.members"/>
        public Span<m3Member> Members => new Span<m3Member>(view.members, view.count);

        /// <inheritdoc cref="m3BodySetView.states"/>
        public Span<m3FloaterState> States => new Span<m3FloaterState>(view.states, view.count);

        /// <inheritdoc cref="m3BodySetView.memories"/>
        public Span<m3FloaterMemory> Memories => new Span<m3FloaterMemory>(view.memories, view.count);

        /// <inheritdoc cref="m3BodySetView.reports"/>
        public Span<m3FluidReport> Reports => new Span<m3FluidReport>(view.reports, view.count);

        /// <inheritdoc cref="m3BodySetView.lineReports"/>
        public Span<m3LineReport> LineReports => new Span<m3LineReport>(view.lineReports, view.lineCount);

        /// <summary>Destroys the set, and takes its boats out of the world. A second call does nothing.</summary>
        public void Dispose()
        {
            Native.m3DestroyBodySet(handle);
            handle = null;
            view = default;
            if (hasStepped && !world.IsDisposed)
            {
                world.PlaceBoats(default, default);
            }
            hasStepped = false;
        }

        /// <inheritdoc cref="Native.m3World_StepBodySet"/>
        public void Step(float dt) => M3.Check(TryStep(dt));

        /// <summary>The same, but it returns the first refusal, so that one bad body does not stop a game.</summary>
        public int TryStep(float dt)
        {
            hasStepped = true;
            return Native.m3World_StepBodySet(world.Handle, Handle, dt);
        }

        /// <summary>Why a step refuses this body; null if it does not.</summary>
        public string? Refusal(int index) =>
            Native.m3World_CheckSetBody(world.Handle, Handle, index) == M3.m3_success ? null : M3.LastErrorMessage;

        /// <inheritdoc cref="Native.m3BodySet_Add"/>
        public int Add(m3FloaterId floater)
        {
            int index;
            CheckAndLook(Native.m3BodySet_Add(Handle, floater, &index));
            return index;
        }

        /// <inheritdoc cref="Native.m3BodySet_Remove"/>
        public void Remove(int index) => M3.Check(Native.m3BodySet_Remove(Handle, index));

        /// <inheritdoc cref="Native.m3BodySet_SetFloater"/>
        public void SetFloater(int index, m3FloaterId floater) =>
            M3.Check(Native.m3BodySet_SetFloater(Handle, index, floater));

        /// <inheritdoc cref="Native.m3BodySet_SetControls"/>
        public void SetControls(int index, ReadOnlySpan<float> controls)
        {
            fixed (float* pointer = &Spans.First(controls))
            {
                M3.Check(Native.m3BodySet_SetControls(Handle, index, pointer, controls.Length));
            }
        }

        /// <inheritdoc cref="Native.m3BodySet_SetFloodVolumes"/>
        public void SetFloodVolumes(int index, ReadOnlySpan<float> volumes)
        {
            fixed (float* pointer = &Spans.First(volumes))
            {
                M3.Check(Native.m3BodySet_SetFloodVolumes(Handle, index, pointer, volumes.Length));
            }
        }

        /// <inheritdoc cref="Native.m3BodySet_Teleport"/>
        public void Teleport(int index) => M3.Check(Native.m3BodySet_Teleport(Handle, index));

        /// <inheritdoc cref="Native.m3BodySet_AddLoad"/>
        public void AddLoad(int index, m3Vec3 force, m3Pos3 point) =>
            M3.Check(Native.m3BodySet_AddLoad(Handle, index, force, point));

        /// <inheritdoc cref="Native.m3BodySet_SetWakeInterval"/>
        public void SetWakeInterval(float seconds) => M3.Check(Native.m3BodySet_SetWakeInterval(Handle, seconds));

        /// <inheritdoc cref="Native.m3BodySet_EnableSteadying"/>
        public void EnableSteadying(bool enable) =>
            M3.Check(Native.m3BodySet_EnableSteadying(Handle, (byte)(enable ? 1 : 0)));

        /// <inheritdoc cref="Native.m3BodySet_AddLine"/>
        public int AddLine(m3LineState line)
        {
            int index;
            CheckAndLook(Native.m3BodySet_AddLine(Handle, &line, &index));
            return index;
        }

        /// <inheritdoc cref="Native.m3BodySet_SetLine"/>
        public void SetLine(int index, m3LineState line) => M3.Check(Native.m3BodySet_SetLine(Handle, index, &line));

        /// <inheritdoc cref="Native.m3BodySet_RemoveLine"/>
        public void RemoveLine(int index) => M3.Check(Native.m3BodySet_RemoveLine(Handle, index));

        /// <summary>
        /// For drawing: fills <c>points</c>, 2 or more, evenly along a line from end A to end B. False if it has lost a
        /// body, or the call is refused.
        /// </summary>
        public bool TryGetLinePoints(int index, Span<m3Pos3> points)
        {
            m3LineState line = view.Lines[index];
            fixed (m3Pos3* pointer = points)
            {
                return line.indexA >= 0 && M3.m3_success == Native.m3World_ComputeLinePoints(
                    world.Handle, view.states, view.count, &line, pointer, points.Length);
            }
        }

        /// <summary>For rollback: makes this the same as <c>source</c>.</summary>
        public void CopyFrom(BodySet source) => CheckAndLook(Native.m3BodySet_Copy(Handle, source.Handle));

        // Even a refused call may have moved the arrays.
        private void CheckAndLook(int result)
        {
            view = Native.m3BodySet_GetView(handle);
            M3.Check(result);
        }
    }
}
