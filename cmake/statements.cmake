# The libraries that turn a package's statements into HTML, TeX, XML and PDF.
set(statement_libraries cmark-gfm-extensions cmark-gfm pugixml cairo fontconfig)
if(link_statically)
  # An archive does not bring what it needs. Ubuntu's FreeType also needs bzip2.
  list(APPEND statement_libraries expat freetype brotlidec brotlicommon)
  find_library(SWANLAKE_bz2_ARCHIVE libbz2.a)
  if(SWANLAKE_bz2_ARCHIVE)
    list(APPEND statement_libraries bz2)
  endif()

  # pixman, under cairo, sets itself up before main, which would add a tenth to a small solve. In
  # our copy that step has a section of its own, which harness/pack/statement/fonts.cpp runs.
  find_library(SWANLAKE_pixman_ORIGINAL libpixman-1.a REQUIRED)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SWANLAKE_pixman_ORIGINAL})
  set(SWANLAKE_pixman_ARCHIVE ${PROJECT_BINARY_DIR}/libpixman.a)
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_OBJCOPY}
    --rename-section .init_array=pixman_setup ${SWANLAKE_pixman_ORIGINAL} ${SWANLAKE_pixman_ARCHIVE})
  list(APPEND statement_libraries pixman)
endif()

find_path(CAIRO_INCLUDE_DIR cairo-pdf.h PATH_SUFFIXES cairo REQUIRED)
find_path(FREETYPE_INCLUDE_DIR ft2build.h PATH_SUFFIXES freetype2 REQUIRED)
set(statement_includes ${CAIRO_INCLUDE_DIR} ${FREETYPE_INCLUDE_DIR})
