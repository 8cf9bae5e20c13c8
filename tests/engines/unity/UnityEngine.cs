// As much of UnityEngine as the package uses, after Unity's scripting reference.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Json;
using System.Linq;

namespace UnityEngine
{
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class HideInInspector : Attribute { }
    public enum HideFlags { None = 0, DontSaveInBuild = 16 }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
        public static bool operator ==(Vector3 a, Vector3 b) => a.Equals(b);
        public static bool operator !=(Vector3 a, Vector3 b) => !a.Equals(b);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public static bool operator ==(Quaternion a, Quaternion b) => a.Equals(b);
        public static bool operator !=(Quaternion a, Quaternion b) => !a.Equals(b);
        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            var axis = new Vector3(q.x, q.y, q.z);
            Vector3 twice = Vector3.Cross(axis, v) * 2;
            return v + twice * q.w + Vector3.Cross(axis, twice);
        }
    }

    public class Object
    {
        public virtual string name { get; set; }
        public HideFlags hideFlags;
        internal virtual bool IsGone => false;

        // As in Unity, a destroyed object equals null.
        static object Living(Object any) => ReferenceEquals(any, null) || any.IsGone ? null : any;
        public static bool operator ==(Object a, Object b) => Living(a) == Living(b);
        public static bool operator !=(Object a, Object b) => !(a == b);
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name { get { return gameObject.name; } set { gameObject.name = value; } }
        internal override bool IsGone => gameObject.IsGone;
    }

    public class MonoBehaviour : Component { }

    public sealed class Transform : Component
    {
        public Vector3 localPosition;
        public Quaternion localRotation = Quaternion.identity;
        public Vector3 localScale = Vector3.one;
        public Transform parent { get; private set; }
        public int childCount => Children.Count();
        internal IEnumerable<Transform> Children =>
            GameObject.InScene.Select(any => any.transform).Where(any => any.parent == this);

        public void SetParent(Transform parent, bool worldPositionStays) { this.parent = parent; }
        public Transform Find(string n) => Children.FirstOrDefault(child => child.name == n);
        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 inParent = localPosition + localRotation * Vector3.Scale(localScale, position);
            return parent == null ? inParent : parent.TransformPoint(inParent);
        }
    }

    public sealed class GameObject : Object
    {
        static readonly List<GameObject> all = new List<GameObject>();
        readonly List<Component> components = new List<Component>();
        internal bool isDestroyed, isAsset, isMarked;
        internal GameObject prefab;
        internal bool isPacked; // The user has made a prefab of it.
        internal bool IsInsidePacked => transform.parent != null &&
            (transform.parent.gameObject.isPacked || transform.parent.gameObject.IsInsidePacked);

        public GameObject(string name = "New Game Object")
        {
            this.name = name;
            transform = AddComponent<Transform>();
            all.Add(this);
        }

        internal static IEnumerable<GameObject> InScene => all.Where(any => !any.IsGone && !any.isAsset);
        internal override bool IsGone => isDestroyed || (transform.parent?.IsGone ?? false);
        public Transform transform { get; }
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();
        public T[] GetComponentsInChildren<T>(bool includeInactive) => components.OfType<T>()
            .Concat(transform.Children.SelectMany(child => child.gameObject.GetComponentsInChildren<T>(true))).ToArray();
        public T AddComponent<T>() where T : Component, new()
        {
            var component = new T { gameObject = this };
            components.Add(component);
            return component;
        }
    }

    public sealed class TerrainData : Object
    {
        internal float[,] heights; // By z, then x.
        public Vector3 size;
        public int heightmapResolution => heights.GetLength(0);
        public int holesResolution => heightmapResolution - 1;
        public float[,] GetHeights(int xBase, int yBase, int width, int height) => heights;
        public bool[,] GetHoles(int xBase, int yBase, int width, int height)
        {
            var isGround = new bool[height, width];
            for (int cell = 1; cell < width * height; ++cell) // The first is a hole.
                isGround[cell / width, cell % width] = true;
            return isGround;
        }
    }

    public sealed class Terrain : Component
    {
        public TerrainData terrainData;
        public Vector3 GetPosition() => transform.localPosition;
    }

    public static class Application { public static string dataPath { get; internal set; } }

    public static class Debug
    {
        internal static string last;
        public static void Log(object message) { last = message.ToString(); }
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string json) => (T)Read(JsonValue.Parse(json), typeof(T));
        public static string ToJson(object obj, bool prettyPrint) => Write(obj).ToString();

        static object Read(JsonValue value, Type type)
        {
            if (value is JsonPrimitive)
                return Convert.ChangeType(value.JsonType == JsonType.String ? (string)value : value.ToString(),
                                          type, CultureInfo.InvariantCulture);
            if (type.IsArray)
            {
                Array items = Array.CreateInstance(type.GetElementType(), value.Count);
                for (int index = 0; index < value.Count; ++index)
                    items.SetValue(Read(value[index], type.GetElementType()), index);
                return items;
            }
            if (!(value is JsonObject) || !type.IsSerializable)
                throw new ArgumentException("JSON must represent an object type.");
            object made = Activator.CreateInstance(type);
            foreach (var field in type.GetFields().Where(field => value.ContainsKey(field.Name)))
                field.SetValue(made, Read(value[field.Name], field.FieldType));
            return made;
        }

        static JsonValue Write(object value)
        {
            if (value is string)
                return (string)value;
            if (value.GetType().IsPrimitive)
                return Convert.ToDouble(value);
            if (value is Array)
                return new JsonArray(((Array)value).Cast<object>().Select(Write));
            return new JsonObject(value.GetType().GetFields().ToDictionary(
                field => field.Name, field => Write(field.GetValue(value))));
        }
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public bool isLoaded => true;
        public GameObject[] GetRootGameObjects() => GameObject.InScene.Where(any => any.transform.parent == null).ToArray();
    }

    public static class SceneManager
    {
        public static int sceneCount => 1;
        public static Scene GetSceneAt(int index) => new Scene();
    }
}
