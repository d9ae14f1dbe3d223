/** Drives an app in another process, in a real window, with real mouse and key events. */
@NullMarked
package org.janggi.driver;

import org.jspecify.annotations.NullMarked;
