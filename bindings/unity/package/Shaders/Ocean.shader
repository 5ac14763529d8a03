// An unlit sea for the built-in pipeline and URP. Put it on a Water Surface, or on a finely divided plane.
Shader "m3_water/Ocean"
{
    Properties
    {
        _Color ("Water", Color) = (0.02, 0.2, 0.3, 1)
        _ShallowColor ("Shallows", Color) = (0.15, 0.55, 0.5, 1)
        _SkyColor ("Sky", Color) = (0.6, 0.75, 0.9, 1)
    }

    CGINCLUDE
    #include "UnityCG.cginc"
    #include "M3Ocean.hlsl"

    float4 _Color;
    float4 _ShallowColor;
    float4 _SkyColor;

    struct Corner
    {
        float4 vertex : POSITION;
        UNITY_VERTEX_INPUT_INSTANCE_ID
    };

    struct Surface
    {
        float4 screen : SV_POSITION;
        float3 position : TEXCOORD0;
        float3 normal : TEXCOORD1;
        float foam : TEXCOORD2;
        float shallowness : TEXCOORD3;
        UNITY_VERTEX_OUTPUT_STEREO
    };

    Surface Vertex(Corner corner)
    {
        Surface surface = (Surface)0;
        UNITY_SETUP_INSTANCE_ID(corner);
        UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(surface);
        float depth;
        float3 rest = mul(unity_ObjectToWorld, corner.vertex).xyz;
        M3Shore_float(rest, surface.position, surface.normal, surface.foam, depth);
        surface.shallowness = exp(-0.3f * clamp(depth, 0.0f, 100.0f));
        surface.screen = mul(UNITY_MATRIX_VP, float4(surface.position, 1.0f));
        return surface;
    }

    float4 Shade(Surface surface, bool isAbove : SV_IsFrontFace) : SV_Target
    {
        UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(surface);
        float3 view = normalize(_WorldSpaceCameraPos - surface.position);
        float facing = abs(dot(view, normalize(surface.normal)));
        // From below the sky shows only within 48.6 degrees of the normal, which is Snell's window.
        float sky = isAbove ? pow(saturate(1.0f - facing), 4.0f) : smoothstep(0.62f, 0.7f, facing);
        float3 color = lerp(lerp(_Color.rgb, _ShallowColor.rgb, surface.shallowness), _SkyColor.rgb, sky);
        return float4(lerp(color, float3(1.0f, 1.0f, 1.0f), surface.foam), 1.0f);
    }

    float4 Normal(Surface surface) : SV_Target
    {
        return float4(normalize(surface.normal), 0.0f);
    }
    ENDCG

    SubShader
    {
        // After m3_water/Lid.
        Tags { "RenderType" = "Opaque" "Queue" = "Geometry+2" "DisableBatching" = "True" }
        Cull Off
        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma multi_compile_instancing
            #pragma vertex Vertex
            #pragma fragment Shade
            ENDCG
        }
        // The built-in pipeline's depth texture, and then URP's two.
        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0
            CGPROGRAM
            #pragma target 3.5
            #pragma multi_compile_instancing
            #pragma vertex Vertex
            #pragma fragment Normal
            ENDCG
        }
        Pass
        {
            Tags { "LightMode" = "DepthOnly" }
            ColorMask 0
            CGPROGRAM
            #pragma target 3.5
            #pragma multi_compile_instancing
            #pragma vertex Vertex
            #pragma fragment Normal
            ENDCG
        }
        Pass
        {
            Tags { "LightMode" = "DepthNormalsOnly" }
            CGPROGRAM
            #pragma target 3.5
            #pragma multi_compile_instancing
            #pragma vertex Vertex
            #pragma fragment Normal
            ENDCG
        }
    }
}
