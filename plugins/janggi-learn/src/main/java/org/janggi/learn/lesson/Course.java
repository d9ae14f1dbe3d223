package org.janggi.learn.lesson;

import java.util.List;

/** Lessons that belong together, in the order in which to take them. */
public record Course(String title, List<Lesson> lessons) {}
