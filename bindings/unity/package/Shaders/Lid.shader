// Keeps the sea from being drawn inside a boat. Put it on a flat mesh that covers the hollow, at the rim.
Shader "m3_water/Lid"
{
    CGINCLUDE
    #include "UnityCG.cginc"

    struct Corner
    {
        float4 vertex : POSITION;
        UNITY_VERTEX_INPUT_INSTANCE_ID
    };

    struct Lid
    {
        float4 screen : SV_POSITION;
        UNITY_VERTEX_OUTPUT_STEREO
    };

    Lid Vertex(Corner corner)
    {
        Lid lid = (Lid)0;
        UNITY_SETUP_INSTANCE_ID(corner);
        UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(lid);
        lid.screen = mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, corner.vertex));
        return lid;
    }

    float4 Nothing(Lid lid) : SV_Target
    {
        return float4(0.0f, 0.0f, 0.0f, 0.0f);
    }
    ENDCG

    SubShader
    {
        // It writes only depth, after the boat and before the sea.
        Tags { "Queue" = "Geometry+1" }
        Pass
        {
            ColorMask 0
            CGPROGRAM
            #pragma target 3.5
            #pragma multi_compile_instancing
            #pragma vertex Vertex
            #pragma fragment Nothing
            ENDCG
        }
    }
}
