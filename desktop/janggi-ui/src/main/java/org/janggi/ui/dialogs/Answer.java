package org.janggi.ui.dialogs;

/** A button of a question: the value that it stands for, and its words. */
public record Answer<T>(T value, String label) {}
