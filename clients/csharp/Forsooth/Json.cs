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
            var kind = value switch
            {
                null => "null",
                bool => "boolean",
                string or char or Enum => "string",
                IConvertible => "number",
                IEnumerable and not IDictionary => "array",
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
                foreach (var (key, item) in Members(value))
                {
                    writer.WriteStartElement("a", "item", "item");
                    writer.WriteAttributeString("item", key);
                    Write(writer, item, depth + 1);
                }
            writer.WriteEndElement();
        }

        static IEnumerable<(string, object?)> Members(object value)
        {
            if (value is IDictionary map) return map.Keys.Cast<object>().Select(key => (key.ToString(), (object?)map[key]));
            const BindingFlags own = BindingFlags.Public | BindingFlags.Instance;
            return value.GetType().GetProperties(own).Select(one => (one.Name, (object?)one.GetValue(value)))
                .Concat(value.GetType().GetFields(own).Select(one => (one.Name, (object?)one.GetValue(value))));
        }
    }
}
