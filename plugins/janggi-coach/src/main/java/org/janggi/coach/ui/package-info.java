/** What the Coach and Analysis windows share. */
@NullMarked
package org.janggi.coach.ui;

import org.jspecify.annotations.NullMarked;
