/** The Review menu and the Notes window: lines, comments, marks, details and auto-play. */
@NullMarked
package org.janggi.history.review;

import org.jspecify.annotations.NullMarked;
