using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>
    /// Something that is in the world of <see cref="Fluids"/> while it is enabled. It is built when it is first needed,
    /// so a script may set its fields after adding it.
    /// </summary>
    public abstract class FluidComponent : MonoBehaviour
    {
        private bool isStale;

        internal bool IsBuilt { get; private set; }

        /// <summary>Has it built again from its fields. Call it after a script changes them.</summary>
        public void Refresh() => isStale = Fluids.HasStale = true;

        /// <summary>Builds it if it is stale. One that is refused says why, once, and waits for a change.</summary>
        internal void Synchronize(World world)
        {
            try
            {
                isStale = isStale || (IsBuilt && !Follow(world));
                if (isStale)
                {
                    isStale = false;
                    if (!IsBuilt || !Rebuild(world))
                    {
                        Leave(world);
                        Build(world);
                        IsBuilt = true;
                    }
                    Follow(world);
                }
            }
            catch (Exception error) when (error is M3Exception || error is NotSupportedException)
            {
                Refuse(world, error);
            }
        }

        internal void Step(World world, float dt)
        {
            try
            {
                if (IsBuilt && dt > 0)
                {
                    BeforeStep(world, dt);
                }
            }
            catch (M3Exception error)
            {
                Refuse(world, error);
            }
        }

        private void Refuse(World world, Exception error)
        {
            Leave(world);
            Debug.LogError($"{name}: {error.Message}", this);
        }

        internal void Leave(World world)
        {
            if (IsBuilt)
            {
                IsBuilt = false;
                Unbuild(world);
            }
        }

        /// <summary>Once a physics step while it is built, after all have been synchronized.</summary>
        private protected virtual void BeforeStep(World world, float dt)
        {
        }

        /// <summary>False if it must be taken down to be built again.</summary>
        private protected virtual bool Rebuild(World world) => false;

        private protected abstract void Build(World world);

        private protected abstract void Unbuild(World world);

        /// <summary>Passes on what may change from step to step. False if it must be built again.</summary>
        private protected abstract bool Follow(World world);

        protected virtual void OnEnable()
        {
            Fluids.Add(this);
            Refresh();
        }

        protected virtual void OnDisable() => Fluids.Remove(this);

        protected void OnValidate() => Refresh();

        private protected void DrawBox(Vector3 center, Vector3 size)
        {
            Gizmos.color = Color.cyan;
            Gizmos.matrix = Matrix4x4.TRS(transform.position, transform.rotation, Vector3.one);
            Gizmos.DrawWireCube(center, size);
            Gizmos.matrix = Matrix4x4.identity;
        }

        /// <summary>A size, with a stand-in for each endless axis.</summary>
        private protected static Vector3 Drawable(Vector3 size, Vector3 endless) => new Vector3(
            size.x > 0 ? size.x : endless.x, size.y > 0 ? size.y : endless.y, size.z > 0 ? size.z : endless.z);
    }
}
