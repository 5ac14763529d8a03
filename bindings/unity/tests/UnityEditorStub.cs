// The part of the editor's API that the package uses.
using System.Collections.Generic;
using UnityEngine;

namespace UnityEditor
{
    public static class Undo
    {
        public static void RecordObject(Object objectToUndo, string name) { }
    }

    public static class PrefabUtility
    {
        internal static readonly HashSet<Object> Recorded = new();

        public static void RecordPrefabInstancePropertyModifications(Object targetObject) => Recorded.Add(targetObject);
    }
}
