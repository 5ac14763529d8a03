using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Runs after other scripts, so that the forces that they have added are allowed for.</summary>
    [AddComponentMenu(""), DefaultExecutionOrder(30000)]
    internal sealed class FluidStepper : MonoBehaviour
    {
        private void FixedUpdate()
        {
            bool isAutomatic = Fluids.Is2D
                ? Physics2D.simulationMode == SimulationMode2D.FixedUpdate
                : Physics.simulationMode == SimulationMode.FixedUpdate;
            if (isAutomatic)
            {
                Fluids.Step(Time.fixedTimeAsDouble, Time.fixedDeltaTime);
            }
        }
    }
}
