// Only compiled, to find the names that no font can print.
#import "common.typ": *
#show: document-style

#data.names.join(linebreak())
