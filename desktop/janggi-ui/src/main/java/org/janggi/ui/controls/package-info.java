/** Labels, buttons and lists in the theme's colours. None takes its text for HTML. */
@NullMarked
package org.janggi.ui.controls;

import org.jspecify.annotations.NullMarked;
