// As much of UnityEngine as the package uses, after Unity's scripting reference.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class HideInInspector : Attribute { }
    public enum HideFlags { None = 0, DontSaveInBuild = 16 }

    public class Object
    {
        public virtual string name { get; set; }
        public HideFlags hideFlags;
        internal virtual bool IsGone => false;

        public static void DestroyImmediate(Object obj) { }
        public static GameObject Instantiate(GameObject original, Transform parent) => original.CopyUnder(parent);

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
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponents<T>() => gameObject.components.OfType<T>().ToArray();
        public T[] GetComponentsInChildren<T>(bool includeInactive) => gameObject.GetComponentsInChildren<T>(true);
        internal Component Copy() => (Component)MemberwiseClone();
    }

    public class MonoBehaviour : Component { }

    public sealed class Transform : Component
    {
        public Vector3 localPosition;
        public Quaternion localRotation = Quaternion.identity;
        public Vector3 localScale = Vector3.one;
        public Transform parent { get; private set; }
        public int childCount => Children.Count();
        readonly List<Transform> children = new List<Transform>();
        internal IEnumerable<Transform> Children => children.Where(child => !child.gameObject.isDestroyed);

        public Vector3 position => TransformPoint(Vector3.zero);
        public Vector3 lossyScale => parent == null ? localScale : Vector3.Scale(parent.lossyScale, localScale);
        public Transform GetChild(int index) => Children.ElementAt(index);
        public Transform Find(string n) => Children.FirstOrDefault(child => child.name == n);
        public void SetParent(Transform parent, bool worldPositionStays)
        {
            this.parent?.children.Remove(this);
            this.parent = parent;
            parent?.children.Add(this);
        }
        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 inParent = localPosition + localRotation * Vector3.Scale(localScale, position);
            return parent == null ? inParent : parent.TransformPoint(inParent);
        }
        public Vector3 TransformVector(Vector3 vector)
        {
            Vector3 inParent = localRotation * Vector3.Scale(localScale, vector);
            return parent == null ? inParent : parent.TransformVector(inParent);
        }
        public Vector3 InverseTransformPoint(Vector3 position) => InverseTransformVector(position - this.position);
        public Vector3 InverseTransformVector(Vector3 vector)
        {
            Vector3 v = Quaternion.Inverse(localRotation) * (parent == null ? vector : parent.InverseTransformVector(vector));
            return new Vector3(v.x / localScale.x, v.y / localScale.y, v.z / localScale.z);
        }
    }

    public sealed class GameObject : Object
    {
        static readonly List<GameObject> all = new List<GameObject>();
        internal readonly List<Component> components = new List<Component>();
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
        public bool activeSelf => true;
        internal GameObject CopyUnder(Transform parent)
        {
            var copy = new GameObject(name);
            copy.transform.SetParent(parent, false);
            copy.transform.localPosition = transform.localPosition;
            copy.transform.localRotation = transform.localRotation;
            copy.transform.localScale = transform.localScale;
            foreach (Component component in components.Skip(1).Select(original => original.Copy()))
            {
                component.gameObject = copy;
                copy.components.Add(component);
            }
            foreach (Transform child in transform.Children)
                child.gameObject.CopyUnder(copy.transform);
            return copy;
        }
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

    public sealed class Mesh : Object
    {
        public Vector3[] vertices;
        public int[] triangles;
    }

    public sealed class MeshFilter : Component { public Mesh sharedMesh; }
    public class Renderer : Component { public bool enabled = true; }
    public sealed class MeshRenderer : Renderer { }
    public class Collider : Component { public bool enabled = true; }
    public sealed class MeshCollider : Collider { public Mesh sharedMesh; }
    public static class QualitySettings { public static float lodBias => 2; }

    public struct LOD
    {
        public float screenRelativeTransitionHeight;
        public Renderer[] renderers;
        public LOD(float screenRelativeTransitionHeight, Renderer[] renderers)
        {
            this.screenRelativeTransitionHeight = screenRelativeTransitionHeight;
            this.renderers = renderers;
        }
    }

    public sealed class LODGroup : Component
    {
        LOD[] levels = new LOD[0];
        public float size = 1;
        public LOD[] GetLODs() => (LOD[])levels.Clone();
        public void SetLODs(LOD[] lods) { levels = lods; }
        public void RecalculateBounds() { }
    }

    public enum TextureFormat { R8 }

    public sealed class Texture2D : Object
    {
        internal readonly int width;
        internal byte[] pixels; // The bottom row first.
        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain) { this.width = width; }
        public void LoadRawTextureData(byte[] data) { pixels = data; }
    }

    public sealed class TerrainLayer : Object { }

    public sealed class TerrainData : Object
    {
        internal float[,,] weights; // By z, x and layer.
        public TerrainLayer[] terrainLayers;
        public int alphamapResolution => weights.GetLength(0);
        public float[,,] GetAlphamaps(int x, int y, int width, int height) => weights;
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
        public Terrain leftNeighbor => Beside(-1, 0);
        public Terrain rightNeighbor => Beside(1, 0);
        public Terrain topNeighbor => Beside(0, 1);
        public Terrain bottomNeighbor => Beside(0, -1);
        Terrain Beside(int x, int z) => GameObject.InScene.Select(any => any.GetComponent<Terrain>()).FirstOrDefault(
            other => other != null &&
                     other.GetPosition() == GetPosition() + Vector3.Scale(new Vector3(x, 0, z), terrainData.size));
    }

    public static class Application { public static string dataPath { get; internal set; } }

    public static class Debug
    {
        internal static string last;
        public static void Log(object message) { last = message.ToString(); }
    }

    public struct Hash128
    {
        string text;
        public static Hash128 Compute(string data) => new Hash128 { text = data };
        public override string ToString() => text;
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
