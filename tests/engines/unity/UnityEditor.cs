// As much of UnityEditor as the package uses, after Unity's scripting reference.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed class MenuItem : Attribute { public MenuItem(string itemName) { } }
    public enum PrefabAssetType { Regular, Model }
    public static class Selection { public static GameObject activeGameObject => gameObjects.FirstOrDefault(); public static GameObject[] gameObjects; }

    public static class EditorPrefs
    {
        public static string GetString(string key, string defaultValue) => defaultValue;
        public static void SetString(string key, string value) { }
    }

    public static class EditorUtility
    {
        internal static string picked, question;
        internal static bool answer, cancels, showsProgress;
        public static bool DisplayCancelableProgressBar(string title, string info, float progress)
        {
            showsProgress = true;
            return cancels && ((info.StartsWith("Placing") && progress > 0) || info.EndsWith("obstacles"));
        }
        public static void ClearProgressBar() { showsProgress = false; }
        public static bool DisplayDialog(string title, string message, string ok, string cancel)
        {
            question = message;
            return answer;
        }
        public static string OpenFilePanel(string title, string directory, string extension) => picked;
        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => picked;
        public static bool DisplayDialog(string title, string message, string ok)
        {
            Debug.Log(message);
            return true;
        }
    }

    public static class AssetDatabase
    {
        internal static readonly Dictionary<string, GameObject> assets = new Dictionary<string, GameObject>();
        public static string[] FindAssets(string filter) => assets.Keys.Select(path => "guid" + path).ToArray();
        public static string GUIDToAssetPath(string guid) => guid.Substring(4);
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object =>
            assets.ContainsKey(assetPath) ? assets[assetPath] as T : null;
    }

    public static class PrefabUtility
    {
        public static PrefabAssetType GetPrefabAssetType(Object componentOrGameObject) =>
            AssetDatabase.assets.First(asset => asset.Value == componentOrGameObject).Key.EndsWith(".prefab")
                ? PrefabAssetType.Regular : PrefabAssetType.Model;
        public static bool IsPartOfPrefabInstance(Object componentOrGameObject)
        {
            GameObject any = componentOrGameObject as GameObject ?? ((Component)componentOrGameObject).gameObject;
            return IsOutermostPrefabInstanceRoot(any) || any.IsInsidePacked;
        }
        public static bool IsOutermostPrefabInstanceRoot(GameObject gameObject) =>
            (gameObject.prefab != null || gameObject.isPacked) && !gameObject.IsInsidePacked;
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) { }
        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent)
        {
            var prefab = (GameObject)assetComponentOrGameObject;
            GameObject made = Object.Instantiate(prefab, parent);
            made.prefab = prefab;
            return made;
        }
    }

    /// <summary>Takes back only what it was told of.</summary>
    public static class Undo
    {
        static readonly List<Stack<Action>> groups = new List<Stack<Action>> { new Stack<Action>() };

        public static void IncrementCurrentGroup() { groups.Add(new Stack<Action>()); }
        public static int GetCurrentGroup() => groups.Count - 1;
        public static void SetCurrentGroupName(string name) { }
        public static void CollapseUndoOperations(int groupIndex) { }
        public static void RegisterCompleteObjectUndo(Object objectToUndo, string name) { RecordObject(objectToUndo, name); }

        public static void RecordObject(Object objectToUndo, string name)
        {
            string title = objectToUndo.name;
            groups.Last().Push(() => objectToUndo.name = title);
            foreach (var field in objectToUndo.GetType().GetFields())
            {
                object value = field.GetValue(objectToUndo);
                object copy = value is IList ? Activator.CreateInstance(value.GetType(), value) : value;
                groups.Last().Push(() => field.SetValue(objectToUndo, copy));
            }
        }

        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name)
        {
            groups.Last().Push(() => ((GameObject)objectToUndo).isDestroyed = true);
        }

        public static void DestroyObjectImmediate(Object objectToUndo)
        {
            if (((GameObject)objectToUndo).IsInsidePacked)
                throw new InvalidOperationException("This is part of a prefab instance.");
            ((GameObject)objectToUndo).isDestroyed = true;
            groups.Last().Push(() => ((GameObject)objectToUndo).isDestroyed = false);
        }

        public static void SetTransformParent(Transform transform, Transform newParent, string name)
        {
            Transform old = transform.parent;
            transform.SetParent(newParent, true);
            groups.Last().Push(() => transform.SetParent(old, true));
        }

        public static void RevertAllDownToGroup(int group)
        {
            while (groups.Count > group)
                PerformUndo();
        }

        public static void PerformUndo()
        {
            foreach (Action takeBack in groups.Last())
                takeBack();
            groups.RemoveAt(groups.Count - 1);
        }
    }
}
