// Written by clients/write_types.py, from /openapi.json.
#nullable enable
#pragma warning disable CS8618 // Json.Read sets every field
using System;
using System.Collections.Generic;

namespace Forsooth
{
    /// <summary>One exchange, as it was committed.</summary>
    public sealed class Turn
    {
        [Key("number")] public int Number;
        [Key("kind")] public string Kind;
        [Key("at")] public DateTimeOffset At;
        [Key("character")] public string Character;
        [Key("text")] public string? Text;
        [Key("event")] public string? Event;
        [Key("label")] public string? Label;
        [Key("reply")] public string Reply;
        [Key("lines")] public List<Line> Lines;
        [Key("results")] public List<Result> Results;
        [Key("pending")] public Offer? Pending;
        [Key("order")] public Order? Order;
        [Key("receipt")] public Receipt Receipt;
        [Key("sources")] public List<Passage> Sources;
    }

    public sealed class ThreadView
    {
        [Key("id")] public string Id;
        [Key("player")] public string? Player;
        [Key("state")] public Dictionary<string, object?> State;
        [Key("opening")] public List<Line> Opening;
        [Key("pending")] public Offer? Pending;
        [Key("orders")] public List<Order> Orders;
    }

    public sealed class Save
    {
        [Key("name")] public string Name;
        [Key("turn")] public int Turn;
    }

    public sealed class Token
    {
        [Key("token")] public string TokenText;
        [Key("player")] public string Player;
        [Key("thread")] public string? Thread;
        [Key("expires_at")] public DateTimeOffset ExpiresAt;
    }

    /// <summary>One stretch of a reply. An author's has an `id` that is the same in every language.</summary>
    public sealed class Line
    {
        [Key("speaker")] public string Speaker;
        [Key("text")] public string Text;
        [Key("by")] public string By;
        [Key("id")] public string? Id;
        [Key("emotion")] public string? Emotion;
        [Key("gesture")] public string? Gesture;
    }

    /// <summary>An action that waits for the player's yes.</summary>
    public sealed class Offer
    {
        [Key("id")] public string Id;
        [Key("action")] public string Action;
        [Key("args")] public Dictionary<string, object?> Args;
        [Key("options")] public List<Option> Options;
        [Key("character")] public string Character;
        [Key("asked_by")] public string AskedBy;
        [Key("hint")] public bool Hint;
    }

    /// <summary>An action that the game is to perform, and report on. Nothing has changed yet.</summary>
    public sealed class Order
    {
        [Key("id")] public string Id;
        [Key("action")] public string Action;
        [Key("args")] public Dictionary<string, object?> Args;
        [Key("character")] public string Character;
        [Key("expires_at")] public DateTimeOffset ExpiresAt;
        [Key("confirmed")] public List<Change>? Confirmed;
    }

    /// <summary>A part of a document. `source` is its path or URL, with a `#section` if it is in one.</summary>
    public sealed class Passage
    {
        [Key("source")] public string Source;
        [Key("text")] public string Text;
        [Key("score")] public double Score;
    }

    /// <summary>Why the turn went as it did.</summary>
    public sealed class Receipt
    {
        [Key("why")] public string Why;
        [Key("candidates")] public List<Candidate> Candidates;
        [Key("proposed")] public List<Proposed> Proposed;
        [Key("lookups")] public List<Finding> Lookups;
        [Key("checks")] public List<Check> Checks;
        [Key("changes")] public List<Change> Changes;
        [Key("dropped")] public List<Dropped> Dropped;
        [Key("memories")] public List<string> Memories;
        [Key("faults")] public List<Fault> Faults;
        [Key("rolls")] public List<Roll> Rolls;
        [Key("triggers")] public List<string> Triggers;
        [Key("verdict")] public string Verdict;
        [Key("usage")] public Usage Usage;
    }

    /// <summary>What came of trying one action. `changes` holds only what was applied.</summary>
    public sealed class Result
    {
        [Key("action")] public string? Action;
        [Key("args")] public Dictionary<string, object?> Args;
        [Key("success")] public bool Success;
        [Key("reason")] public string Reason;
        [Key("changes")] public List<Change> Changes;
        [Key("trigger")] public string? Trigger;
    }

    /// <summary>One way to take an offer, with its terms in words and the changes that it would make.</summary>
    public sealed class Option
    {
        [Key("id")] public string Id;
        [Key("label")] public string Label;
        [Key("terms")] public string Terms;
        [Key("args")] public Dictionary<string, object?> Args;
        [Key("changes")] public List<Change> Changes;
    }

    /// <summary>One field's new value. With a `key`, one record's: None before is new, None after is gone.</summary>
    public sealed class Change
    {
        [Key("field")] public string Field;
        [Key("key")] public Dictionary<string, object?>? Key;
        [Key("before")] public object? Before;
        [Key("after")] public object? After;
    }

    /// <summary>Something that the line may have been about. An example itself scores about 1.</summary>
    public sealed class Candidate
    {
        [Key("kind")] public string Kind;
        [Key("name")] public string Name;
        [Key("score")] public double Score;
    }

    /// <summary>One thing that the validator tested. Its name is the reason if it failed.</summary>
    public sealed class Check
    {
        [Key("action")] public string? Action;
        [Key("name")] public string Name;
        [Key("passed")] public bool Passed;
        [Key("detail")] public string Detail;
    }

    /// <summary>Words from a model that were not released.</summary>
    public sealed class Dropped
    {
        [Key("words")] public string Words;
        [Key("reason")] public string Reason;
    }

    /// <summary>A model, tool or look-up that did not do its part.</summary>
    public sealed class Fault
    {
        [Key("source")] public string Source;
        [Key("kind")] public string Kind;
        [Key("detail")] public string Detail;
    }

    /// <summary>A look-up, and the line that it answered with.</summary>
    public sealed class Finding
    {
        [Key("lookup")] public string Lookup;
        [Key("args")] public Dictionary<string, object?> Args;
        [Key("answer")] public string Answer;
    }

    /// <summary>An action that was asked for, and by whom, before it was validated.</summary>
    public sealed class Proposed
    {
        [Key("by")] public string By;
        [Key("action")] public string? Action;
        [Key("args")] public Dictionary<string, object?> Args;
    }

    /// <summary>One roll of the dice, as `2d6+1`, and what it came to.</summary>
    public sealed class Roll
    {
        [Key("dice")] public string Dice;
        [Key("value")] public int Value;
    }

    /// <summary>What the turn's calls to a model took, the judge's too.</summary>
    public sealed class Usage
    {
        [Key("calls")] public int Calls;
        [Key("input_tokens")] public int InputTokens;
        [Key("output_tokens")] public int OutputTokens;
        [Key("seconds")] public double Seconds;
    }

}
