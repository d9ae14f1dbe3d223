/** The Coach window: a game's review, and its mistakes as puzzles. */
@NullMarked
package org.janggi.coach.review;

import org.jspecify.annotations.NullMarked;
