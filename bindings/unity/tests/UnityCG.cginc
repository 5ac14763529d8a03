// A test fixture, not Unity's: the names that the package's shaders use, so that glslang can compile them.
float4x4 unity_ObjectToWorld;
float4x4 UNITY_MATRIX_VP;
float3 _WorldSpaceCameraPos;
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
