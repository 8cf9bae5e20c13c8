using System;
using System.Collections.Generic;
using UnityEngine;

namespace Scarp
{
    /// <summary>Remembers which objects one placement file made. Builds leave it out.</summary>
    [AddComponentMenu("")]
    public sealed class ScarpRocks : MonoBehaviour
    {
        [Serializable]
        public struct Entry
        {
            public string id;
            public GameObject prefab;
            public GameObject placed;

            // Scenes that an older script imported lack the rest.
            public string prefabName;
            public bool halfTurn;
            /// <summary>The file of its cell, if an index was imported.</summary>
            public string cellFile;
            public string stamp;
            /// <summary>How it was made. If that changes, it is made anew.</summary>
            public string recipe;
            /// <summary>As the file had it.</summary>
            public RockPose pose;
            /// <summary>The prefab's instance: `placed`, or a child of it.</summary>
            public GameObject body;
            public RockPose bodyPose;
        }

        [Tooltip("The placement file, from the project's folder.")]
        public string source = "";

        [HideInInspector]
        public List<Entry> rocks = new List<Entry>();
    }
}
