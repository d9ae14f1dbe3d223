/** What the Analysis and Coach windows share. */
@NullMarked
package org.janggi.coach.ui;

import org.jspecify.annotations.NullMarked;
