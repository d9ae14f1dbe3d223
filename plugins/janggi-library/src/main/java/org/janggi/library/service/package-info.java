/** The library as the event thread sees it. */
@NullMarked
package org.janggi.library.service;

import org.jspecify.annotations.NullMarked;
