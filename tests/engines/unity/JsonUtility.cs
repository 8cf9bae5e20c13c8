// Unity's JSON serialiser, with its limits: public fields only, and no list of lists.
using System;
using System.Collections;
using System.Globalization;
using System.Json;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public static class JsonUtility
    {
        public static T FromJson<T>(string json) => (T)Read(JsonValue.Parse(json), typeof(T));
        public static string ToJson(object obj, bool prettyPrint) => Write(obj);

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

        /// <summary>Every field, in the order of their declaration.</summary>
        static string Write(object value)
        {
            if (value == null || value is string)
                return "\"" + Regex.Replace((string)value ?? "", "[\"\\\\]", "\\$0") + "\"";
            if (value.GetType().IsPrimitive)
                return value is float ? ((float)value).ToString("G9", CultureInfo.InvariantCulture) : value.ToString().ToLower();
            if (value is IList)
                return "[" + string.Join(", ", ((IList)value).Cast<object>().Select(Write)) + "]";
            return "{" + string.Join(",\n", value.GetType().GetFields().Select(
                field => $"\"{field.Name}\": {Write(field.GetValue(value))}")) + "}";
        }
    }
}
