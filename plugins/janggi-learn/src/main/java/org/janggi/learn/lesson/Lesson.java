package org.janggi.learn.lesson;

import java.util.List;

/**
 * A few small tasks on one subject.
 *
 * @param id what a learner's progress knows it by, so it never changes
 * @param leadsToGame whether a game against the computer is offered after it
 */
public record Lesson(String id, String title, String summary, List<Task> tasks, boolean leadsToGame) {}
