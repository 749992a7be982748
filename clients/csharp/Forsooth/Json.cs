#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization.Json;
using System.Xml;
using System.Xml.Linq;
using static System.Globalization.CultureInfo;

namespace Forsooth
{
    /// <summary>A field's name in JSON.</summary>
    sealed class KeyAttribute : Attribute
    {
        public readonly string Name;
        public KeyAttribute(string name) => Name = name;
    }

    /// <summary>
    /// Unity and Godot share no JSON package, so this uses the standard library's reader and writer,
    /// which present JSON as XML.
    /// </summary>
    static class Json
    {
        public static T Read<T>(byte[] json)
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(json, XmlDictionaryReaderQuotas.Max);
            return (T)As(typeof(T), Plain(XElement.Load(reader)))!;
        }

        static object? Plain(XElement node) => (string?)node.Attribute("type") switch
        {
            "null" => null,
            "boolean" => (bool)node,
            "number" => long.TryParse(node.Value, out var whole) ? whole : (object)(double)node,
            "array" => node.Elements().Select(Plain).ToList(),
            "object" => node.Elements().ToDictionary(one => (string?)one.Attribute("item") ?? one.Name.LocalName, Plain),
            _ => node.Value,
        };

        static object? As(Type type, object? value)
        {
            if (value == null || type.IsInstanceOfType(value)) return value;
            if (type == typeof(DateTimeOffset)) return DateTimeOffset.Parse((string)value, InvariantCulture);
            if (value is IConvertible) return Convert.ChangeType(value, Nullable.GetUnderlyingType(type) ?? type, InvariantCulture);
            var made = Activator.CreateInstance(type);
            if (value is List<object?> items)
                foreach (var item in items) ((IList)made).Add(As(type.GenericTypeArguments[0], item));
            else
                foreach (var field in type.GetFields())
                    if (((Dictionary<string, object?>)value).TryGetValue(field.GetCustomAttribute<KeyAttribute>().Name, out var one))
                        field.SetValue(made, As(field.FieldType, one));
            return made;
        }

        public static byte[] Write(object value)
        {
            var json = new MemoryStream();
            using (var writer = JsonReaderWriterFactory.CreateJsonWriter(json))
            {
                writer.WriteStartElement("root");
                Write(writer, value, 0);
            }
            return json.ToArray();
        }

        static void Write(XmlWriter writer, object? value, int depth)
        {
            if (depth > 32) throw new ArgumentException("A value holds itself, or is nested over 32 deep.");
            value = Unwrapped(value);
            var pairs = value == null ? null : Pairs(value);
            var kind = value switch
            {
                null => "null",
                bool => "boolean",
                string or char or Enum => "string",
                IConvertible => "number",
                IEnumerable when pairs == null => "array",
                _ => "object",
            };
            writer.WriteAttributeString("type", kind);
            if (value is bool flag) writer.WriteString(flag ? "true" : "false");
            else if (value is IConvertible plain) writer.WriteString(plain.ToString(InvariantCulture));
            else if (kind == "array")
                foreach (var item in (IEnumerable)value!)
                {
                    writer.WriteStartElement("item");
                    Write(writer, item, depth + 1);
                }
            else if (value != null)
                foreach (var (key, item) in pairs ?? Members(value))
                {
                    writer.WriteStartElement("a", "item", "item");
                    writer.WriteAttributeString("item", key);
                    Write(writer, item, depth + 1);
                }
            writer.WriteEndElement();
        }

        /// <summary>Godot keeps values in a Variant, and names in types of its own.</summary>
        static object? Unwrapped(object? value) => value?.GetType().FullName switch
        {
            "Godot.Variant" => Unwrapped(value.GetType().GetProperty("Obj").GetValue(value)),
            "Godot.StringName" or "Godot.NodePath" => value.ToString(),
            _ => value,
        };

        /// <summary>The entries of any kind of dictionary, or null. Godot's are not an IDictionary.</summary>
        static IEnumerable<(string, object?)>? Pairs(object value)
        {
            if (value is IDictionary map) return map.Keys.Cast<object>().Select(key => (NameOf(key), (object?)map[key]));
            var pair = value.GetType().GetInterfaces().SelectMany(contract => contract.GenericTypeArguments)
                .FirstOrDefault(item => item.IsGenericType && item.GetGenericTypeDefinition() == typeof(KeyValuePair<,>));
            if (pair == null || value is not IEnumerable entries) return null;
            var (keyOf, valueOf) = (pair.GetProperty("Key"), pair.GetProperty("Value"));
            return entries.Cast<object>().Select(entry => (NameOf(keyOf.GetValue(entry)), (object?)valueOf.GetValue(entry)));
        }

        static string NameOf(object key) => Convert.ToString(Unwrapped(key), InvariantCulture);

        static IEnumerable<(string, object?)> Members(object value)
        {
            const BindingFlags visible = BindingFlags.Public | BindingFlags.Instance;
            var type = value.GetType();
            // Code stripping removes an anonymous object's getters. Its fields, as <gold>i__Field, stay.
            if (type.Name.Contains("AnonymousType") || type.Name.Contains("AnonType"))
                return type.GetFields(BindingFlags.NonPublic | BindingFlags.Instance)
                    .Select(field => (field.Name.Split('<', '>')[1], (object?)field.GetValue(value)));
            var fields = type.GetFields(visible).Select(field => (field.Name, (object?)field.GetValue(value))).ToList();
            // A vector is its fields. Its properties, as `normalized`, are worked out from them and never end.
            if (type.IsValueType && fields.Count > 0) return fields;
            return type.GetProperties(visible)
                .Where(property => property.CanRead && property.GetIndexParameters().Length == 0 && !(type.IsValueType && property.PropertyType == type))
                .Select(property => (property.Name, (object?)property.GetValue(value))).Concat(fields);
        }
    }
}
