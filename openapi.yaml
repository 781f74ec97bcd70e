openapi: 3.1.0
info:
  title: Doro
  version: 0.1.0
  description: >-
    The facade of a gift registry. To sell from a list, read its items, send a cart to `POST /checkouts`, and send the
    guest to the `checkoutUrl`. The list shows the gift once the store has been paid.


    - Money is in integer euro cents, and calendar dates are `YYYY-MM-DD`. `?lang=` chooses the language of names and
    mail.

    - A list is `{items, nextCursor}`. Send `nextCursor` back as `?cursor=` until it is null.

    - An error is an RFC 9457 problem. Branch on its `code`; each response below names the codes that it can carry. A
    422 `invalid_input` has `errors`, one for each field. After a 429 or 503, wait as `Retry-After` says.

    - A GET answers with an `ETag`, and with 304 to a matching `If-None-Match`. A PATCH with `If-Match` fails with 412
    if someone else has changed the thing since.

    - A POST that lists `Idempotency-Key` can be repeated with the same key, and happens once.

    - Later releases add fields, so ignore those that you do not know.
servers:
  - url: /api/v1
tags:
  - name: Site
    description: What this installation is called, and what it can do.
  - name: Accounts
    description: Owners have accounts; guests need none. Collecting money and mailing others need a confirmed address.
  - name: Catalogue
    description: The store's products, with tax. They are at most a minute old.
  - name: Content
    description: The store's pages and blog, the menus, and the newsletter.
  - name: Registries
    description: A public registry opens by id or slug, a shareable one by id alone, and a private one only to its owners and keys.
  - name: Search
    description: Finds public registries by name, in Greek or Latin letters.
  - name: Owners
    description: A registry has one or two.
  - name: Keys
    description: A key lets a partner read one registry without its owner's password.
  - name: Items
    description: A `product` is bought by the unit. `group`, `virtual` and `giftCard` are given as money, which the owner collects.
  - name: Checkout
    description: The caller keeps the cart. A checkout holds its gifts for 20 minutes, and the guest pays at the store.
  - name: Gifts
    description: Who gave what.
  - name: Gift cards
    description: Money gifts are collected as the store's gift certificates.
  - name: Receiving
    description: Held gifts are delivered, picked up or exchanged for credit, and the owner orders what is left.
  - name: Staff access
    description: Staff are accounts with a role. With a real store, only a credential that has passed the second factor
      reaches `/staff`.
  - name: Staff desk
    description: Finding a list, selling at the till and sending deliveries. No answer holds a gift card's code.
  - name: Settings
    description: The shop's settings, its first manager, and going live.
  - name: Management
    description: Till receipts, stray orders, alerts, abuse and the monthly report.
  - name: Sharing
    description: The list's link, as text, QR code, frame, e-mail or SMS.
  - name: Guests
    description: The owner's guest list, of up to 5,000.
  - name: Event
    description: When and where the event takes place, and until when guests can answer.
  - name: Thanks
    description: Thank-you notes for those who gave.
  - name: Invitations
    description: One design, mailed to each guest in their language, with a personal link for the answer.
paths:
  /site:
    get:
      operationId: getSite
      tags:
        - Site
      summary: This installation's name and abilities
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Site"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /site/home:
    get:
      operationId: getShopWindow
      tags:
        - Site
      summary: What the shop has chosen for the home page
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  headline:
                    type:
                      - string
                      - "null"
                  photoUrl:
                    type:
                      - string
                      - "null"
                  products:
                    type: array
                    items:
                      $ref: "#/components/schemas/Product"
                    description: Empty while the store cannot be read.
                required:
                  - headline
                  - photoUrl
                  - products
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /site/pictures/{pictureId}:
    get:
      operationId: getSitePicture
      tags:
        - Site
      summary: The shop's logo, icon or photograph
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: pictureId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/*: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not_found`: There is nothing at this address."
          x-codes:
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /accounts:
    post:
      operationId: register
      tags:
        - Accounts
      summary: Start a sign-up, which mails a six-digit code
      description: The code is in the mail's subject, and no account exists until it is confirmed. The answer is the same for
        an address that has an account, whose mail says so and has no code.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                firstName:
                  type: string
                  minLength: 1
                  maxLength: 50
                lastName:
                  type: string
                  minLength: 1
                  maxLength: 50
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                phone:
                  description: Read as a Greek number unless it has an international prefix.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                password:
                  type: string
                  minLength: 6
                  maxLength: 48
                marketing:
                  type: boolean
                  description: The shop may contact them with offers, by e-mail or phone.
              required:
                - firstName
                - lastName
                - email
                - password
            example:
              firstName: Ελένη
              lastName: Δοκιμή
              email: owner@example.com
              password: a long phrase of your own
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  signUpId:
                    type: string
                    minLength: 1
                    maxLength: 100
                required:
                  - signUpId
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`mail_paused`: The site sends no mail for the moment, so no code can come."
          x-codes:
            - mail_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /accounts/confirm:
    post:
      operationId: confirmSignUp
      tags:
        - Accounts
      summary: Create the account with its mailed code, and sign in
      description: A code works once, for 30 minutes and five tries. Only the right one can get `email_taken`.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                signUpId:
                  type: string
                  minLength: 1
                  maxLength: 100
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - signUpId
                - code
            example:
              signUpId: from-the-first-answer
              code: "042517"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`email_taken`: An account with this e-mail address exists."
          x-codes:
            - email_taken
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_wrong`: The six digits are not those of the newest mail. `code_expired`: The code is too old; ask
            for a new one. `code_tried_out`: The code was tried too often; ask for a new one. `sign_up_gone`: This
            sign-up is finished or has expired. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_wrong
            - code_expired
            - code_tried_out
            - sign_up_gone
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /accounts/resend:
    post:
      operationId: resendSignUpCode
      tags:
        - Accounts
      summary: Mail a new code for a sign-up, in place of the last
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                signUpId:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - signUpId
            example:
              signUpId: from-the-first-answer
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`sign_up_gone`: This sign-up is finished or has expired. `invalid_input`: Some fields are not valid."
          x-codes:
            - sign_up_gone
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`mail_paused`: The site sends no mail for the moment, so no code can come."
          x-codes:
            - mail_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /sessions:
    post:
      operationId: signIn
      tags:
        - Accounts
      summary: Sign in with a session cookie
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 1
                  maxLength: 254
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - email
                - password
            example:
              email: owner@example.com
              password: a long phrase of your own
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`credentials_wrong`: The e-mail address or the password is wrong. `sign_in_required`: Sign in first."
          x-codes:
            - credentials_wrong
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /sessions/current:
    get:
      operationId: getSession
      tags:
        - Accounts
      summary: Who is signed in, if anyone
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  account:
                    anyOf:
                      - $ref: "#/components/schemas/Account"
                      - type: "null"
                required:
                  - account
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: signOut
      tags:
        - Accounts
      summary: Sign out, ending the session or the bearer token in use
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /tokens:
    post:
      operationId: createToken
      tags:
        - Accounts
      summary: Get a bearer token, valid for 30 days
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 1
                  maxLength: 254
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - email
                - password
            example:
              email: owner@example.com
              password: a long phrase of your own
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  token:
                    type: string
                  expiresAt:
                    type: string
                    format: date-time
                required:
                  - token
                  - expiresAt
              example:
                token: a-secret
                expiresAt: 2035-01-31T10:00:00.000Z
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`credentials_wrong`: The e-mail address or the password is wrong. `sign_in_required`: Sign in first."
          x-codes:
            - credentials_wrong
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me:
    get:
      operationId: getAccount
      tags:
        - Accounts
      summary: The signed-in account
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: updateAccount
      tags:
        - Accounts
      summary: Change the account
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                firstName:
                  type: string
                  minLength: 1
                  maxLength: 50
                lastName:
                  type: string
                  minLength: 1
                  maxLength: 50
                phone:
                  description: Read as a Greek number unless it has an international prefix.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                language:
                  type: string
                  enum:
                    - en
                    - el
                  description: The language of mail.
                giftMails:
                  type: string
                  enum:
                    - each
                    - daily
                  description: A mail for each paid gift, or one each morning with all of them.
                marketing:
                  type: boolean
                  description: The shop may contact them with offers, by e-mail or phone.
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                  description: Takes effect once `POST /email-confirmations` has the six digits that are mailed to it. The answer does not
                    show whether it is taken. The present address cancels a pending change.
                currentPassword:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Needed to change `email`, where gift cards are sent.
            example:
              phone: 690 000 0001
              language: el
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`mail_paused`: The site sends no mail for the moment, so no code can come."
          x-codes:
            - mail_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /email-confirmations:
    post:
      operationId: confirmEmail
      tags:
        - Accounts
      summary: Confirm the account's new or unconfirmed address with the code that was mailed to it
      description: A new address gets six digits. An account that was made without confirming gets a link with a longer code.
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - email
                - code
            example:
              email: owner@example.com
              code: "042517"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`email_taken`: An account with this e-mail address exists."
          x-codes:
            - email_taken
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_wrong`: The six digits are not those of the newest mail. `code_expired`: The code is too old; ask
            for a new one. `code_tried_out`: The code was tried too often; ask for a new one. `code_invalid`: This link
            has expired or was used already. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_wrong
            - code_expired
            - code_tried_out
            - code_invalid
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/email-confirmation:
    post:
      operationId: resendConfirmation
      tags:
        - Accounts
      summary: Mail the confirmation code or link again
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`mail_paused`: The site sends no mail for the moment, so no code can come."
          x-codes:
            - mail_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/password:
    put:
      operationId: changePassword
      tags:
        - Accounts
      summary: Change the password, ending all other sessions and tokens
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                currentPassword:
                  type: string
                  minLength: 1
                  maxLength: 200
                newPassword:
                  type: string
                  minLength: 6
                  maxLength: 48
              required:
                - currentPassword
                - newPassword
            example:
              currentPassword: a long phrase of your own
              newPassword: another long phrase
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /password-resets:
    post:
      operationId: requestPasswordReset
      tags:
        - Accounts
      summary: Mail a reset link, valid for an hour
      description: The answer is the same whether or not the address has an account.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
              required:
                - email
            example:
              email: owner@example.com
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /password-resets/check:
    post:
      operationId: checkPasswordReset
      tags:
        - Accounts
      summary: Check a reset code without using it
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - email
                - code
            example:
              email: owner@example.com
              code: the-code-in-the-mailed-link
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_invalid`: This link has expired or was used already. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_invalid
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /password-resets/complete:
    post:
      operationId: completePasswordReset
      tags:
        - Accounts
      summary: Set a new password with a reset code, ending all sessions and tokens
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
                password:
                  type: string
                  minLength: 6
                  maxLength: 48
              required:
                - email
                - code
                - password
            example:
              email: owner@example.com
              code: the-code-in-the-mailed-link
              password: a long phrase of your own
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_invalid`: This link has expired or was used already. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_invalid
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/export:
    get:
      operationId: exportAccount
      tags:
        - Accounts
      summary: Download everything that is kept about the account and its registries
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json: {}
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/deletion:
    get:
      operationId: previewDeletion
      tags:
        - Accounts
      summary: What deleting the account would send, from the lists that it alone owns
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  undeliveredUnits:
                    type: integer
                  balanceCents:
                    type: integer
                  withheldCents:
                    type: integer
                    description: The part of it that waits for the shop to check an order.
                  pendingOrders:
                    type: integer
                  sharedRegistries:
                    type: integer
                required:
                  - undeliveredUnits
                  - balanceCents
                  - withheldCents
                  - pendingOrders
                  - sharedRegistries
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: deleteAccount
      tags:
        - Accounts
      summary: Delete the account
      description: A registry with another owner passes to them. The others are deleted, and their money is mailed as gift
        cards before the personal details are erased.
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - password
            example:
              password: a long phrase of your own
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`email_unconfirmed`: Confirm your e-mail address first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /products:
    get:
      operationId: listProducts
      tags:
        - Catalogue
      summary: Search the catalogue
      description: With no filter it lists everything. A page may be short; only a null `nextCursor` ends the list.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: near
          in: query
          required: false
          schema:
            type: string
            const: yes
        - name: search
          in: query
          required: false
          schema:
            type: string
            minLength: 0
            maxLength: 100
        - name: category
          in: query
          required: false
          description: A category's id, slug or path. Subcategories are included.
          schema:
            type: string
            maxLength: 200
        - name: minPriceCents
          in: query
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 100000000
        - name: maxPriceCents
          in: query
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 100000000
        - name: sort
          in: query
          required: false
          schema:
            type: string
            enum:
              - newest
              - featured
              - best-selling
              - brand-asc
              - brand-desc
              - price-asc
              - price-desc
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Product"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  near:
                    description: "With `near=yes`, when nothing matches: a few that match in part."
                    type: array
                    items:
                      $ref: "#/components/schemas/Product"
                  matchesGiftCard:
                    description: The gift card fits too. It is no product, and goes on a list by its kind.
                    type: boolean
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /products/{productId}:
    get:
      operationId: getProduct
      tags:
        - Catalogue
      summary: A product with its options and variants
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: productId
          in: path
          required: true
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProductDetails"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`product_not_found`: The store has no such product."
          x-codes:
            - product_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /categories:
    get:
      operationId: listCategories
      tags:
        - Catalogue
      summary: The category tree, three levels deep
      description: The category at `/inspiration/` is kept apart from the rest, and `/starter-lists/` is left out.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Category"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  inspiration:
                    anyOf:
                      - $ref: "#/components/schemas/Category"
                      - type: "null"
                required:
                  - items
                  - nextCursor
                  - inspiration
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /brands:
    get:
      operationId: listBrands
      tags:
        - Catalogue
      summary: All brands, by name
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Brand"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /navigation:
    get:
      operationId: listNavigation
      tags:
        - Catalogue
      summary: The store's pages that are visible in navigation
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/NavigationPage"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /tax-rates:
    get:
      operationId: getTaxRates
      tags:
        - Catalogue
      summary: Standard tax multipliers by lower-cased region code
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  defaultMultiplier:
                    type: number
                  rates:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: number
                required:
                  - defaultMultiplier
                  - rates
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /collections:
    get:
      operationId: listCollections
      tags:
        - Catalogue
      summary: An event type's starter collections
      description: They are the first six categories under the store's `/starter-lists/{eventType}/`.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: eventType
          in: query
          required: true
          schema:
            type: string
            enum:
              - wedding
              - baptism
              - baby-shower
              - birthday
              - student-life
              - lets-event
              - other
              - group-activity
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Collection"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /pages:
    get:
      operationId: getPage
      tags:
        - Content
      summary: The store's page, post, category or product at a path
      description: A trailing slash makes no difference.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: path
          in: query
          required: true
          schema:
            type: string
            maxLength: 300
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ContentPage"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not_found`: There is nothing at this address."
          x-codes:
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /posts:
    get:
      operationId: listPosts
      tags:
        - Content
      summary: The store's blog posts, newest first
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Post"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /menu:
    get:
      operationId: getMenu
      tags:
        - Content
      summary: The main menu and the footer
      description: A link whose page the store lacks is left out. While the store is down, only the site's own remain.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Menu"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /newsletter-subscriptions:
    post:
      operationId: subscribe
      tags:
        - Content
      summary: Ask to join the newsletter
      description: Mails a link that lasts 7 days. The address reaches the store's list only once that is followed.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
              required:
                - email
            example:
              email: owner@example.com
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /newsletter-subscriptions/confirm:
    post:
      operationId: confirmSubscription
      tags:
        - Content
      summary: Confirm a subscription with its link's address and code
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                code:
                  type: string
                  maxLength: 200
              required:
                - email
                - code
            example:
              email: owner@example.com
              code: the-code-in-the-mailed-link
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_invalid`: This link has expired or was used already. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_invalid
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registry-types:
    get:
      operationId: listRegistryTypes
      tags:
        - Registries
      summary: The event types
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        slug:
                          type: string
                          enum:
                            - wedding
                            - baptism
                            - baby-shower
                            - birthday
                            - student-life
                            - lets-event
                            - other
                            - group-activity
                        name:
                          type: string
                      required:
                        - id
                        - slug
                        - name
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries:
    post:
      operationId: createRegistry
      tags:
        - Registries
      summary: Create a registry
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  enum:
                    - wedding
                    - baptism
                    - baby-shower
                    - birthday
                    - student-life
                    - lets-event
                    - other
                    - group-activity
                name:
                  type: string
                  minLength: 3
                  maxLength: 30
                ownerName:
                  type: string
                  minLength: 2
                  maxLength: 50
                ownerSurname:
                  type: string
                  minLength: 2
                  maxLength: 50
                partnerName:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                partnerSurname:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                message:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                welcomeText:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 1000
                    - type: "null"
                welcomeTranslation:
                  description: "The welcome in the other language: English if `welcomeText` is in Greek letters, and otherwise Greek."
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 1000
                    - type: "null"
                eventDate:
                  description: "`YYYY-MM-DD`, or null while undecided. `1970-01-01 00:00:00` is read as null."
                  type:
                    - string
                    - "null"
                endDate:
                  description: "Null or absent at creation: 30 days after the event."
                  type:
                    - string
                    - "null"
                guestCount:
                  type: integer
                  minimum: 2
                  maximum: 1000
                privacy:
                  type: string
                  enum:
                    - public
                    - shareable
                    - private
                searchable:
                  type: boolean
                takesMoney:
                  description: A new registry does, unless this is false.
                  type: boolean
                moneyAmountsCents:
                  description: With none, the amounts follow the event's type.
                  maxItems: 4
                  type: array
                  items:
                    type: integer
                    minimum: 500
                    maximum: 500000
                homeAddress:
                  description: Required unless the type is `group-activity`.
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: string
                          minLength: 4
                          maxLength: 120
                        city:
                          type: string
                          minLength: 3
                          maxLength: 42
                        region:
                          anyOf:
                            - type: string
                              minLength: 0
                              maxLength: 60
                            - type: "null"
                        zip:
                          type: string
                          minLength: 3
                          maxLength: 12
                        country:
                          type: string
                          description: An ISO 3166-1 code, such as `GR`.
                        phone:
                          type: string
                          minLength: 3
                          maxLength: 40
                      required:
                        - address
                        - city
                        - zip
                        - country
                        - phone
                    - type: "null"
                giftsAddress:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: string
                          minLength: 4
                          maxLength: 120
                        city:
                          type: string
                          minLength: 3
                          maxLength: 42
                        region:
                          anyOf:
                            - type: string
                              minLength: 0
                              maxLength: 60
                            - type: "null"
                        zip:
                          type: string
                          minLength: 3
                          maxLength: 12
                        country:
                          type: string
                          description: An ISO 3166-1 code, such as `GR`.
                        phone:
                          type: string
                          minLength: 3
                          maxLength: 40
                      required:
                        - address
                        - city
                        - zip
                        - country
                        - phone
                    - type: "null"
                equipmentAddress:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: string
                          minLength: 4
                          maxLength: 120
                        city:
                          type: string
                          minLength: 3
                          maxLength: 42
                        region:
                          anyOf:
                            - type: string
                              minLength: 0
                              maxLength: 60
                            - type: "null"
                        zip:
                          type: string
                          minLength: 3
                          maxLength: 12
                        country:
                          type: string
                          description: An ISO 3166-1 code, such as `GR`.
                        phone:
                          type: string
                          minLength: 3
                          maxLength: 40
                      required:
                        - address
                        - city
                        - zip
                        - country
                        - phone
                    - type: "null"
                delivery:
                  description: Guests' orders always go to the shop. With `address` it sends each gift on as it comes; otherwise it keeps
                    them until the owner asks.
                  anyOf:
                    - type: string
                      enum:
                        - address
                        - hold
                    - type: "null"
                termsAccepted:
                  type: boolean
              required:
                - type
                - name
                - ownerName
                - ownerSurname
                - eventDate
                - guestCount
                - privacy
                - termsAccepted
            example:
              type: wedding
              name: Our wedding
              ownerName: Ελένη
              ownerSurname: Δοκιμή
              eventDate: 2035-06-09
              guestCount: 120
              privacy: public
              termsAccepted: true
              homeAddress:
                address: Οδός Δοκιμής 1
                city: Αθήνα
                zip: 105 57
                country: GR
                phone: 690 000 0001
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_limit`: This account has as many registries as it may."
          x-codes:
            - registry_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: findRegistries
      tags:
        - Search
      summary: Find public, searchable, open registries, best matches first
      description: Accents, capitals and Greeklish make no difference. Whole words come first, then the other gender of a
        surname and other forms of a first name, then words that only start alike.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: name
          in: query
          required: true
          description: Words of an owner's, a partner's or the registry's name, in any order.
          schema:
            type: string
            minLength: 3
            maxLength: 100
        - name: type
          in: query
          required: false
          schema:
            type: string
            enum:
              - wedding
              - baptism
              - baby-shower
              - birthday
              - student-life
              - lets-event
              - other
              - group-activity
        - name: city
          in: query
          required: false
          schema:
            type: string
            minLength: 3
            maxLength: 42
        - name: month
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 12
        - name: year
          in: query
          required: false
          schema:
            type: integer
            minimum: 2000
            maximum: 2100
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/FoundRegistry"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/registries:
    get:
      operationId: listMyRegistries
      tags:
        - Registries
      summary: All of the signed-in account's registries, newest first
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Registry"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}:
    get:
      operationId: getRegistry
      tags:
        - Registries
      summary: A registry, by id or by slug
      description: A slug resolves for everyone only while the registry is public.
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
              example:
                type: wedding
                name: Our wedding
                ownerName: Ελένη
                ownerSurname: Δοκιμή
                eventDate: 2035-06-09
                guestCount: 120
                privacy: public
                id: b4076cm8gnbd863mg4hydq
                slug: our-wedding
                partnerName: null
                partnerSurname: null
                message: null
                welcomeText: null
                thumbnail: null
                photo: null
                photoFocus:
                  x: 50
                  y: 50
                theme: classic
                endDate: 2035-07-09
                searchable: true
                status: open
                delivery: null
                takesMoney: true
                takesTransfers: false
                moneyAmountsCents:
                  - 5000
                  - 10000
                  - 20000
                  - 30000
                isOwner: false
                revision: 5f2c81d0
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: updateRegistry
      tags:
        - Registries
      summary: Change a registry
      description: An absent field is unchanged and an empty one is cleared.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: if-match
          in: header
          required: false
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  enum:
                    - wedding
                    - baptism
                    - baby-shower
                    - birthday
                    - student-life
                    - lets-event
                    - other
                    - group-activity
                name:
                  type: string
                  minLength: 3
                  maxLength: 30
                ownerName:
                  type: string
                  minLength: 2
                  maxLength: 50
                ownerSurname:
                  type: string
                  minLength: 2
                  maxLength: 50
                partnerName:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                partnerSurname:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                message:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                welcomeText:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 1000
                    - type: "null"
                welcomeTranslation:
                  description: "The welcome in the other language: English if `welcomeText` is in Greek letters, and otherwise Greek."
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 1000
                    - type: "null"
                eventDate:
                  description: "`YYYY-MM-DD`, or null while undecided. `1970-01-01 00:00:00` is read as null."
                  type:
                    - string
                    - "null"
                endDate:
                  description: "Null or absent at creation: 30 days after the event."
                  type:
                    - string
                    - "null"
                guestCount:
                  type: integer
                  minimum: 2
                  maximum: 1000
                privacy:
                  type: string
                  enum:
                    - public
                    - shareable
                    - private
                searchable:
                  type: boolean
                takesMoney:
                  description: A new registry does, unless this is false.
                  type: boolean
                moneyAmountsCents:
                  description: With none, the amounts follow the event's type.
                  maxItems: 4
                  type: array
                  items:
                    type: integer
                    minimum: 500
                    maximum: 500000
                homeAddress:
                  description: Required unless the type is `group-activity`.
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: string
                          minLength: 4
                          maxLength: 120
                        city:
                          type: string
                          minLength: 3
                          maxLength: 42
                        region:
                          anyOf:
                            - type: string
                              minLength: 0
                              maxLength: 60
                            - type: "null"
                        zip:
                          type: string
                          minLength: 3
                          maxLength: 12
                        country:
                          type: string
                          description: An ISO 3166-1 code, such as `GR`.
                        phone:
                          type: string
                          minLength: 3
                          maxLength: 40
                      required:
                        - address
                        - city
                        - zip
                        - country
                        - phone
                    - type: "null"
                giftsAddress:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: string
                          minLength: 4
                          maxLength: 120
                        city:
                          type: string
                          minLength: 3
                          maxLength: 42
                        region:
                          anyOf:
                            - type: string
                              minLength: 0
                              maxLength: 60
                            - type: "null"
                        zip:
                          type: string
                          minLength: 3
                          maxLength: 12
                        country:
                          type: string
                          description: An ISO 3166-1 code, such as `GR`.
                        phone:
                          type: string
                          minLength: 3
                          maxLength: 40
                      required:
                        - address
                        - city
                        - zip
                        - country
                        - phone
                    - type: "null"
                equipmentAddress:
                  anyOf:
                    - type: object
                      properties:
                        address:
                          type: string
                          minLength: 4
                          maxLength: 120
                        city:
                          type: string
                          minLength: 3
                          maxLength: 42
                        region:
                          anyOf:
                            - type: string
                              minLength: 0
                              maxLength: 60
                            - type: "null"
                        zip:
                          type: string
                          minLength: 3
                          maxLength: 12
                        country:
                          type: string
                          description: An ISO 3166-1 code, such as `GR`.
                        phone:
                          type: string
                          minLength: 3
                          maxLength: 40
                      required:
                        - address
                        - city
                        - zip
                        - country
                        - phone
                    - type: "null"
                delivery:
                  description: Guests' orders always go to the shop. With `address` it sends each gift on as it comes; otherwise it keeps
                    them until the owner asks.
                  anyOf:
                    - type: string
                      enum:
                        - address
                        - hold
                    - type: "null"
                slug:
                  type: string
                  minLength: 3
                  maxLength: 60
                  description: As typed; it is turned into lower-case Latin letters by ELOT 743.
            example:
              message: Thank you for being with us
              privacy: shareable
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`slug_limit`: This registry has changed its address as often as it may."
          x-codes:
            - slug_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`edit_conflict`: Someone changed this since it was read."
          x-codes:
            - edit_conflict
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: deleteRegistry
      tags:
        - Registries
      summary: Delete a registry; its held gifts are requested, and its money is mailed as one gift card
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `founder_only`: Only the registry's first
            owner can do this. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - founder_only
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/close:
    post:
      operationId: closeRegistry
      tags:
        - Registries
      summary: Stop taking gifts, and send the money that is left as one gift card
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/reopen:
    post:
      operationId: reopenRegistry
      tags:
        - Registries
      summary: Take gifts again
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                endDate:
                  description: Without it, an end date that has passed moves to 30 days from now.
                  type:
                    - string
                    - "null"
            example:
              endDate: 2035-09-01
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/slug-availability:
    get:
      operationId: checkSlug
      tags:
        - Registries
      summary: What a typed slug becomes, and whether this registry can have it
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: slug
          in: query
          required: true
          description: As typed; it is turned into lower-case Latin letters by ELOT 743.
          schema:
            type: string
            minLength: 3
            maxLength: 60
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  slug:
                    type: string
                  available:
                    type: boolean
                required:
                  - slug
                  - available
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/photo:
    get:
      operationId: getPhoto
      tags:
        - Registries
      summary: The registry's photo
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: size
          in: query
          required: false
          description: "`preview` is 1,200 × 630, for link previews."
          schema:
            type: string
            enum:
              - thumbnail
              - large
              - preview
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/jpeg: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `not_found`: There is nothing at this address."
          x-codes:
            - registry_not_found
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: setPhoto
      tags:
        - Registries
      summary: Set the photo; it is turned upright and stripped of metadata
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        description: The file itself, at most 6291456 bytes.
        content:
          image/jpeg: {}
          image/png: {}
          image/webp: {}
          image/heic: {}
          image/heif: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_heavy`: Reading this file takes more time or memory than is allowed. `too_large`: The request is too
            large."
          x-codes:
            - too_heavy
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`not_an_image`: The file is not a JPEG, PNG, WebP or HEIC picture. `too_many_pixels`: The picture has more
            than 64 million pixels, 25 million if it is HEIC, or 20 million if it is progressive or WebP.
            `invalid_input`: Some fields are not valid."
          x-codes:
            - not_an_image
            - too_many_pixels
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read."
          x-codes:
            - server_busy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removePhoto
      tags:
        - Registries
      summary: Remove the photo
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/look:
    patch:
      operationId: changeLook
      tags:
        - Registries
      summary: Choose the page's theme and the photo's focal point
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                theme:
                  type: string
                  enum:
                    - classic
                    - aegean
                    - olive
                    - sunset
                    - linen
                photoFocus:
                  description: A new photo starts at the subject that Doro finds in it.
                  type: object
                  properties:
                    x:
                      type: integer
                      minimum: 0
                      maximum: 100
                    y:
                      type: integer
                      minimum: 0
                      maximum: 100
                  required:
                    - x
                    - y
            example:
              theme: aegean
              photoFocus:
                x: 50
                y: 25
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Registry"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`edit_conflict`: Someone changed this since it was read."
          x-codes:
            - edit_conflict
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_heavy`: Reading this file takes more time or memory than is allowed. `too_large`: The request is too
            large."
          x-codes:
            - too_heavy
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read."
          x-codes:
            - server_busy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/owners:
    get:
      operationId: listOwners
      tags:
        - Owners
      summary: The owners, the first one first, and any open invitation
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Owners"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/owner-invitation:
    post:
      operationId: inviteOwner
      tags:
        - Owners
      summary: Invite a second owner by e-mail, replacing any earlier invitation
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
              required:
                - email
            example:
              email: partner@example.com
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Owners"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `founder_only`: Only the registry's first
            owner can do this. `email_unconfirmed`: Confirm your e-mail address first. `origin_refused`: A cookie
            request that changes something must come from this site. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - founder_only
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`owner_limit`: This registry has a second owner already."
          x-codes:
            - owner_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: withdrawOwnerInvitation
      tags:
        - Owners
      summary: Withdraw the invitation
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `founder_only`: Only the registry's first
            owner can do this. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - founder_only
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/owners/{accountId}:
    delete:
      operationId: removeOwner
      tags:
        - Owners
      summary: Remove the second owner, who may also do this to leave
      description: Whichever of the two did not ask for it is mailed.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: accountId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `owner_not_found`: This registry has no such second owner."
          x-codes:
            - registry_not_found
            - owner_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/removals:
    get:
      operationId: listRemovals
      tags:
        - Owners
      summary: The registries from which the first owner has removed this account
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        registryId:
                          type: string
                      required:
                        - registryId
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /owner-invitations/check:
    post:
      operationId: checkOwnerInvitation
      tags:
        - Owners
      summary: What a mailed invitation is for
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - code
            example:
              code: the-code-in-the-mailed-link
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnerInvitation"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_invalid`: This link has expired or was used already. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_invalid
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /owner-invitations/accept:
    post:
      operationId: acceptOwnerInvitation
      tags:
        - Owners
      summary: Become the second owner, signed in with the invited address
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - code
            example:
              code: the-code-in-the-mailed-link
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  registryId:
                    type: string
                required:
                  - registryId
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`invited_address_differs`: The invitation is for another e-mail address. `origin_refused`: A cookie
            request that changes something must come from this site. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - invited_address_differs
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_limit`: This account has as many registries as it may."
          x-codes:
            - registry_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_invalid`: This link has expired or was used already. `invalid_input`: Some fields are not valid.
            `idempotency_key_reused`: This Idempotency-Key was used for another request."
          x-codes:
            - code_invalid
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/keys:
    get:
      operationId: listKeys
      tags:
        - Keys
      summary: A registry's read-only keys, without their secrets
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/RegistryKey"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: createKey
      tags:
        - Keys
      summary: Make a key that reads this registry and who gave what
      description: The secret is shown only here. It works until it is revoked, or until its maker is no longer an owner.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 60
                  description: Who it is for.
              required:
                - name
            example:
              name: Wedding site
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  createdAt:
                    type: string
                    format: date-time
                  key:
                    type: string
                    description: Send it as a bearer token.
                required:
                  - id
                  - name
                  - createdAt
                  - key
              example:
                id: n5h2a8z0q7vt3m1yd6kxs4
                name: Wedding site
                createdAt: 2035-01-01T10:00:00.000Z
                key: doro_read_a-secret
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`key_limit`: A registry has at most 10 keys."
          x-codes:
            - key_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/keys/{keyId}:
    delete:
      operationId: revokeKey
      tags:
        - Keys
      summary: Revoke a key
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: keyId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `key_not_found`: This registry has no such key."
          x-codes:
            - registry_not_found
            - key_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/items:
    get:
      operationId: listItems
      tags:
        - Items
      summary: All of a registry's gifts, priced, with the most wanted first and the taken ones last
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Item"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
              example:
                items:
                  - id: x2m9k0t7c5ewr1v8hq3nza
                    kind: product
                    takes: units
                    isOpenEnded: false
                    isGroupGifting: false
                    productId: 1101
                    variantId: 110101
                    sku: DR-1101
                    name: Frying pan
                    type: Physical
                    url: /products/frying-pan/
                    brandName: null
                    primaryImage: null
                    selectedOptions: []
                    priceCents: 5000
                    priceBucket: 50-100
                    quantity: 2
                    purchased: 1
                    receivedElsewhere: 0
                    mostWanted: false
                    note: null
                    held: 0
                    available: 1
                    isDone: false
                    availability: open
                    inStock: true
                    hide: false
                    stale: false
                    revision: 9a41be77
                nextCursor: null
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: addItem
      tags:
        - Items
      summary: Add a gift
      description: A gift that is listed already gains the quantity, a gift card takes the new amount, and a group gift that
        was collected starts anew.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                kind:
                  description: By default `virtual` for a virtual product, `group` in a Group Activity, and otherwise `product`.
                  type: string
                  enum:
                    - product
                    - group
                    - virtual
                    - giftCard
                    - outside
                name:
                  description: Needed for a gift from elsewhere, whose `kind` is `outside`.
                  type: string
                  minLength: 2
                  maxLength: 120
                url:
                  description: Where a gift from elsewhere is sold.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                priceCents:
                  description: What a gift from elsewhere costs, if known.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 10000000
                    - type: "null"
                productId:
                  description: Not needed for a gift card or a gift from elsewhere.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                variantId:
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 2147483647
                    - type: "null"
                options:
                  description: Those that `variantId` implies can be left out.
                  maxItems: 50
                  type: array
                  items:
                    $ref: "#/components/schemas/OptionChoice"
                quantity:
                  type: integer
                  minimum: 1
                  maximum: 999
                amountCents:
                  description: A gift card's suggested amount.
                  type: integer
                  minimum: 500
                  maximum: 500000
                replaces:
                  description: A listed gift that leaves the list. The new one takes its place, its star and, by default, its kind.
                  type: string
                  minLength: 1
                  maxLength: 100
            example:
              kind: product
              productId: 1101
              quantity: 2
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Item"
              example:
                id: x2m9k0t7c5ewr1v8hq3nza
                kind: product
                takes: units
                isOpenEnded: false
                isGroupGifting: false
                productId: 1101
                variantId: 110101
                sku: DR-1101
                name: Frying pan
                type: Physical
                url: /products/frying-pan/
                brandName: null
                primaryImage: null
                selectedOptions: []
                priceCents: 5000
                priceBucket: 50-100
                quantity: 2
                purchased: 0
                receivedElsewhere: 0
                mostWanted: false
                note: null
                held: 0
                available: 2
                isDone: false
                availability: open
                inStock: true
                hide: false
                stale: false
                revision: 9a41be77
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `product_not_found`: The store has no such product.
            `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - product_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`product_unavailable`: The product is not available. `item_limit`: This list has as many gifts as it may.
            `outside_gifts_off`: This shop takes no gifts from elsewhere on its lists."
          x-codes:
            - product_unavailable
            - item_limit
            - outside_gifts_off
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/items/{itemId}:
    patch:
      operationId: updateItem
      tags:
        - Items
      summary: Change a gift
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: if-match
          in: header
          required: false
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                kind:
                  description: Turns a product into a group gift or back, while nothing is paid, held or in a cart at the store. A gift
                    with a refunded or cancelled order gets a new `id`.
                  type: string
                  enum:
                    - product
                    - group
                quantity:
                  type: integer
                  minimum: 1
                  maximum: 999
                amountCents:
                  description: A gift card's suggested amount.
                  type: integer
                  minimum: 500
                  maximum: 500000
                mostWanted:
                  type: boolean
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 200
                    - type: "null"
                receivedUnits:
                  description: How many units came some other way. A gift that is open-ended ignores it.
                  type: integer
                  minimum: 0
                  maximum: 999
                url:
                  description: Where a gift from elsewhere is sold.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                priceCents:
                  description: What a gift from elsewhere costs, if known.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 10000000
                    - type: "null"
                name:
                  description: Of a fund, or of a gift from elsewhere.
                  type: string
                  minLength: 2
                  maxLength: 120
                nameTranslation:
                  description: "A fund's name in the other language: English if `name` is in Greek letters, and otherwise Greek."
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 60
                    - type: "null"
                targetCents:
                  description: A fund's target. Null removes it.
                  anyOf:
                    - type: integer
                      minimum: 500
                      maximum: 10000000
                    - type: "null"
                adoptPrice:
                  description: Moves a frozen target to today's price, never below funded + held.
                  type: boolean
            example:
              quantity: 3
              mostWanted: true
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Item"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`item_in_use`: A guest has given toward this gift, or can still pay for it. `item_listed_twice`: The list
            already has this product as that kind of gift."
          x-codes:
            - item_in_use
            - item_listed_twice
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`edit_conflict`: Someone changed this since it was read."
          x-codes:
            - edit_conflict
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeItem
      tags:
        - Items
      summary: Take a gift off the list; what was given for it is kept
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/statistics:
    get:
      operationId: getStatistics
      tags:
        - Items
      summary: Units added, purchased and available, by price bucket
      description: Gift cards, and products that have left the store, are in no bucket. A product that is out of stock is not
        available.
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Statistics"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/item-batches:
    post:
      operationId: addProducts
      tags:
        - Items
      summary: Add one each of several products that need no options
      description: A product that is on the list already is skipped, so a second call changes nothing.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                productIds:
                  minItems: 1
                  maxItems: 50
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                areStarters:
                  description: They are from a starter collection, so those of €300 or more become group gifts.
                  type: boolean
              required:
                - productIds
            example:
              productIds:
                - 1101
                - 1115
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  itemIds:
                    type: array
                    items:
                      type: string
                  skipped:
                    type: array
                    items:
                      type: object
                      properties:
                        productId:
                          type: integer
                        reason:
                          type: string
                          enum:
                            - listed
                            - unavailable
                            - needsOptions
                      required:
                        - productId
                        - reason
                required:
                  - itemIds
                  - skipped
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`item_limit`: This list has as many gifts as it may."
          x-codes:
            - item_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/item-removals:
    post:
      operationId: removeItems
      tags:
        - Items
      summary: Take several gifts off the list; those that are not on it are ignored
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                itemIds:
                  minItems: 1
                  maxItems: 50
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
              required:
                - itemIds
            example:
              itemIds:
                - x2m9k0t7c5ewr1v8hq3nza
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/item-order:
    put:
      operationId: orderItems
      tags:
        - Items
      summary: Put gifts in order
      description: The named gifts swap places among themselves, and the others stay where they are.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                itemIds:
                  minItems: 1
                  maxItems: 1000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
              required:
                - itemIds
            example:
              itemIds:
                - x2m9k0t7c5ewr1v8hq3nza
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/checklist:
    get:
      operationId: getChecklist
      tags:
        - Items
      summary: Which needs the list covers, and whether it has enough gifts at each price
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Checklist"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/funds:
    post:
      operationId: addFund
      tags:
        - Items
      summary: Add a named fund, which is paid out as store credit
      description: It is an item of the kind `fund`, and is changed and removed like any other.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 3
                  maxLength: 60
                nameTranslation:
                  description: "A fund's name in the other language: English if `name` is in Greek letters, and otherwise Greek."
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 60
                    - type: "null"
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 200
                    - type: "null"
                targetCents:
                  anyOf:
                    - type: integer
                      minimum: 500
                      maximum: 10000000
                    - type: "null"
              required:
                - name
            example:
              name: Honeymoon in Naxos
              targetCents: 150000
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Item"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `product_not_found`: The store has no such product."
          x-codes:
            - registry_not_found
            - product_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`product_unavailable`: The product is not available. `item_limit`: This list has as many gifts as it may."
          x-codes:
            - product_unavailable
            - item_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/items/{itemId}/picture:
    get:
      operationId: getFundPicture
      tags:
        - Items
      summary: A fund's picture
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/jpeg: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `not_found`: There is nothing at this address."
          x-codes:
            - registry_not_found
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: setFundPicture
      tags:
        - Items
      summary: Set a fund's picture; it is shrunk to 640 pixels a side and stripped of metadata
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        description: The file itself, at most 6291456 bytes.
        content:
          image/jpeg: {}
          image/png: {}
          image/webp: {}
          image/heic: {}
          image/heif: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Item"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_heavy`: Reading this file takes more time or memory than is allowed. `too_large`: The request is too
            large."
          x-codes:
            - too_heavy
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`not_an_image`: The file is not a JPEG, PNG, WebP or HEIC picture. `too_many_pixels`: The picture has more
            than 64 million pixels, 25 million if it is HEIC, or 20 million if it is progressive or WebP.
            `invalid_input`: Some fields are not valid."
          x-codes:
            - not_an_image
            - too_many_pixels
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read."
          x-codes:
            - server_busy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeFundPicture
      tags:
        - Items
      summary: Remove a fund's picture
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/link-previews:
    post:
      operationId: previewLink
      tags:
        - Items
      summary: Suggest a gift's name, price and picture from another shop's page
      description: It saves nothing, and answers within 5 seconds. Whatever could not be read is null, for any reason.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  description: An http or https address. Without a scheme it is taken as https.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
              required:
                - url
            example:
              url: https://shop.example/hammock
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LinkPreview"
              example:
                name: Cotton hammock
                priceCents: 8990
                picture: null
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`outside_gifts_off`: This shop takes no gifts from elsewhere on its lists."
          x-codes:
            - outside_gifts_off
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/giving:
    get:
      operationId: getGiving
      tags:
        - Checkout
      summary: What a guest can choose when giving money, or one gift, at once
      description: The page `/registry/{id}/give`, or `/registry/{id}/give/{itemId}`, shows this as a form.
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Giving"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /cart:
    post:
      operationId: priceCart
      tags:
        - Checkout
      summary: Merge `add` into `cart` and price the result
      description: Nothing is held. With `cartKey`, what a checkout took from the cart leaves it, and what was put back joins
        it. An added line that cannot be bought is an error; any other such line comes back with a `problem`.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                cart:
                  anyOf:
                    - $ref: "#/components/schemas/Cart"
                    - type: "null"
                add:
                  anyOf:
                    - $ref: "#/components/schemas/Cart"
                    - type: "null"
                cartKey:
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 200
                      description: The `Idempotency-Key` with which this cart was sent to checkout, or gifts were put back into it.
                    - type: "null"
                replaces:
                  description: "For a client without cookies: its earlier checkout's id. If that has become an order, a new checkout is
                    refused with `checkout_already_paid`."
                  type: string
                  minLength: 1
                  maxLength: 100
            example:
              cart:
                registryId: b4076cm8gnbd863mg4hydq
                lines:
                  - itemId: x2m9k0t7c5ewr1v8hq3nza
                    quantity: 1
              add:
                registryId: b4076cm8gnbd863mg4hydq
                lines:
                  - itemId: x2m9k0t7c5ewr1v8hq3nza
                    quantity: 1
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PricedCart"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - registry_private
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list.
            `product_not_found`: The store has no such product."
          x-codes:
            - registry_not_found
            - item_not_found
            - product_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_closed`: This registry no longer takes gifts. `product_unavailable`: The product is not
            available. `not_enough_left`: Less is left than was asked for. `shop_address_missing`: The shop has not
            given the address at which it takes gifts."
          x-codes:
            - registry_closed
            - product_unavailable
            - not_enough_left
            - shop_address_missing
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts:
    post:
      operationId: createCheckout
      tags:
        - Checkout
      summary: Hold a cart's gifts for 20 minutes and get the store's payment link
      description: A visitor's new checkout replaces their earlier one, whose cart is then deleted at the store. With the
        registry's own key, the limit on holds for one network address does not apply.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                cart:
                  $ref: "#/components/schemas/Cart"
                giverName:
                  description: Who the gift is from; otherwise the name on the order.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 100
                    - type: "null"
                wishes:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                asInvited:
                  description: Ties the gift to the guest whom the cart's `invitedAs` names, in the owners' thank-yous.
                  type: boolean
                replaces:
                  description: "For a client without cookies: its earlier checkout's id. If that has become an order, a new checkout is
                    refused with `checkout_already_paid`."
                  type: string
                  minLength: 1
                  maxLength: 100
                expectedTotalCents:
                  description: The total that the guest was shown. Any other is refused with `price_changed`.
                  type: integer
              required:
                - cart
            example:
              cart:
                registryId: b4076cm8gnbd863mg4hydq
                lines:
                  - itemId: x2m9k0t7c5ewr1v8hq3nza
                    quantity: 1
              giverName: The whole family
              wishes: Να ζήσετε!
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckoutLinks"
              example:
                id: r8d3f6y1p0sj4w7bk2ceg5
                cartUrl: https://shop.example.com/cart.php?action=load&id=once
                checkoutUrl: https://shop.example.com/cart.php?action=loadInCheckout&id=once
                totalCents: 5000
                heldUntil: 2027-03-01T09:20:00.000Z
                unheldItemIds: []
                contestedItemIds: []
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `key_read_only`: This key only reads its own registry. `origin_refused`: A cookie request that changes
            something must come from this site."
          x-codes:
            - registry_private
            - registry_suspended
            - key_read_only
            - origin_refused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list.
            `product_not_found`: The store has no such product."
          x-codes:
            - registry_not_found
            - item_not_found
            - product_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_closed`: This registry no longer takes gifts. `product_unavailable`: The product is not
            available. `not_enough_left`: Less is left than was asked for. `shop_address_missing`: The shop has not
            given the address at which it takes gifts. `store_refused`: The store did not accept the cart.
            `checkout_in_progress`: The same checkout is still being made. `checkout_gone`: The store no longer has this
            cart. `checkout_already_paid`: The earlier checkout has become an order. `payment_under_way`: A payment of
            the earlier checkout has begun, and may still go through. `price_changed`: A price has changed since the
            cart was shown."
          x-codes:
            - registry_closed
            - product_unavailable
            - not_enough_left
            - shop_address_missing
            - store_refused
            - checkout_in_progress
            - checkout_gone
            - checkout_already_paid
            - payment_under_way
            - price_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency_key_reused`: This Idempotency-Key was used for another request. `invalid_input`: Some fields
            are not valid."
          x-codes:
            - idempotency_key_reused
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy. `selling_paused`: The site takes no payments
            for the moment."
          x-codes:
            - store_unavailable
            - selling_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listCheckouts
      tags:
        - Checkout
      summary: The visitor's checkouts that they still need to hear of, newest first
      description: The unfinished one, those that await payment, and those that have ended and are not dismissed. A new
        checkout dismisses the ended ones, and adding to a cart the paid ones.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: query
          required: false
          description: "For a client without cookies: its last one."
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Checkout"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts/current:
    get:
      operationId: getCurrentCheckout
      tags:
        - Checkout
      summary: The visitor's unfinished checkout
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Checkout"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout."
          x-codes:
            - checkout_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: cancelCurrentCheckout
      tags:
        - Checkout
      summary: Give the visitor's unfinished checkout up
      description: The visitor is known by the cookie, and having no checkout is no error. A `POST /checkouts` that is still
        at work is refused with `checkout_gone`.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: Takes back only the `POST /checkouts` with this key, even if that has yet to arrive.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`checkout_in_progress`: The same checkout is still being made. `checkout_already_paid`: The earlier
            checkout has become an order. `payment_under_way`: A payment of the earlier checkout has begun, and may
            still go through."
          x-codes:
            - checkout_in_progress
            - checkout_already_paid
            - payment_under_way
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts/{checkoutId}:
    get:
      operationId: getCheckout
      tags:
        - Checkout
      summary: Whether a checkout was paid
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Checkout"
              example:
                id: r8d3f6y1p0sj4w7bk2ceg5
                status: paid
                registryId: b4076cm8gnbd863mg4hydq
                registryName: Our wedding
                totalCents: 5000
                cart:
                  registryId: b4076cm8gnbd863mg4hydq
                  lines:
                    - itemId: x2m9k0t7c5ewr1v8hq3nza
                      quantity: 1
                lines:
                  - itemId: x2m9k0t7c5ewr1v8hq3nza
                    productId: null
                    name: Frying pan
                    primaryImage: null
                    selectedOptions: []
                    quantity: 1
                wasPutBack: false
                hasSurplus: false
                order:
                  id: 101
                  totalCents: 5490
                  refundedCents: 0
                giverName: null
                wishes: null
                thankYouPath: null
                heldUntil: null
                unheldItemIds: []
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout. `registry_not_found`: There is no such registry."
          x-codes:
            - checkout_not_found
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: cancelCheckout
      tags:
        - Checkout
      summary: Give an unpaid checkout up
      description: Its cart is deleted at the store, and its gifts are free at once.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout."
          x-codes:
            - checkout_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`checkout_in_progress`: The same checkout is still being made. `checkout_already_paid`: The earlier
            checkout has become an order. `payment_under_way`: A payment of the earlier checkout has begun, and may
            still go through."
          x-codes:
            - checkout_in_progress
            - checkout_already_paid
            - payment_under_way
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts/{checkoutId}/resume:
    post:
      operationId: resumeCheckout
      tags:
        - Checkout
      summary: Get fresh links for an unpaid checkout, checking and holding its gifts again
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: expectedTotalCents
          in: query
          required: false
          description: As for a new checkout.
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckoutLinks"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `key_read_only`: This key only reads its own registry. `origin_refused`: A cookie request that changes
            something must come from this site."
          x-codes:
            - registry_private
            - registry_suspended
            - key_read_only
            - origin_refused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list.
            `product_not_found`: The store has no such product. `checkout_not_found`: There is no such checkout."
          x-codes:
            - registry_not_found
            - item_not_found
            - product_not_found
            - checkout_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_closed`: This registry no longer takes gifts. `product_unavailable`: The product is not
            available. `not_enough_left`: Less is left than was asked for. `shop_address_missing`: The shop has not
            given the address at which it takes gifts. `checkout_in_progress`: The same checkout is still being made.
            `checkout_gone`: The store no longer has this cart. `price_changed`: A price has changed since the cart was
            shown."
          x-codes:
            - registry_closed
            - product_unavailable
            - not_enough_left
            - shop_address_missing
            - checkout_in_progress
            - checkout_gone
            - price_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy. `selling_paused`: The site takes no payments
            for the moment."
          x-codes:
            - store_unavailable
            - selling_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts/{checkoutId}/refresh:
    post:
      operationId: refreshCheckout
      tags:
        - Checkout
      summary: Ask the store whether a checkout was paid
      description: For a guest who is back before the store's webhook.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Checkout"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - registry_private
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout. `registry_not_found`: There is no such registry."
          x-codes:
            - checkout_not_found
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts/{checkoutId}/put-back:
    post:
      operationId: putCheckoutBack
      tags:
        - Checkout
      summary: Give an unpaid checkout up, and put its gifts back into the visitor's cart
      description: The next `POST /cart` with this `cartKey` has them, added to its own lines and cut to what is left.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                cartKey:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: The `Idempotency-Key` with which this cart was sent to checkout, or gifts were put back into it.
              required:
                - cartKey
            example:
              cartKey: 0b1f6c1e-6f0e-4c58-9d55-3a1f0c7e2b44
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout."
          x-codes:
            - checkout_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`checkout_in_progress`: The same checkout is still being made. `checkout_already_paid`: The earlier
            checkout has become an order. `payment_under_way`: A payment of the earlier checkout has begun, and may
            still go through."
          x-codes:
            - checkout_in_progress
            - checkout_already_paid
            - payment_under_way
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /checkouts/{checkoutId}/dismiss:
    post:
      operationId: dismissCheckout
      tags:
        - Checkout
      summary: Take a checkout out of the visitor's list, until it is paid or undone
      description: An unfinished one stays.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: checkoutId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout."
          x-codes:
            - checkout_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/holds:
    get:
      operationId: listHolds
      tags:
        - Checkout
      summary: What guests are holding while they pay, and until when
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Hold"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/holds/{holdId}:
    delete:
      operationId: releaseHold
      tags:
        - Checkout
      summary: Free held gifts for other guests
      description: The guest can still pay, and that payment is credited. A hold that has ended already is no error.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: holdId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /store-carts/{storeCartId}/link:
    get:
      operationId: getWayBack
      tags:
        - Checkout
      summary: The link from the store's confirmation page to the thank-you
      description: Any site may read it, so it answers every caller as an anonymous guest.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: storeCartId
          in: path
          required: true
          schema:
            type: string
            pattern: ^[\w-]{20,64}$
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  link:
                    anyOf:
                      - type: object
                        properties:
                          url:
                            type: string
                          text:
                            type: string
                            description: In the language of the checkout.
                        required:
                          - url
                          - text
                      - type: "null"
                    description: Null for a cart that was not made here, or that is more than 30 days old.
                required:
                  - link
              example:
                link:
                  url: https://gifts.example.com/thank-you/5f0c6a52-8f3e-4b1d-9a47-2c9d1e7b6a30?lang=en
                  text: Back to the gift list “Our wedding”
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /store-carts/{storeCartId}/order:
    get:
      operationId: getPlacedOrder
      tags:
        - Checkout
      summary: How the order of one of the store's carts stands
      description: It does not ask the store, so `order` is null until the store's webhook or the next poll. The checkout's id
        is left out, since that could change the checkout.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: storeCartId
          in: path
          required: true
          schema:
            type: string
            pattern: ^[\w-]{20,64}$
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlacedOrder"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`checkout_not_found`: There is no such checkout."
          x-codes:
            - checkout_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /greeting-cards/{token}:
    get:
      operationId: getGreetingCard
      tags:
        - Checkout
      summary: The card that a giver prints or sends with a gift
      description: It has no price, and leads to neither the order nor the list. It is not found while none of the order's
        gifts stands paid, or while the list is private, suspended or deleted.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            maxLength: 64
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GreetingCard"
              example:
                url: https://gifts.example.com/wishes/Zk3v8QpL0aXc7TnB2mRy5w1c9x4ke?lang=en
                hosts: Eleni & Nikos
                registryName: Our wedding
                registryType: wedding
                theme: classic
                eventDate: 2027-06-12
                gifts:
                  - name: Frying pan
                    quantity: 1
                  - name: Honeymoon
                    quantity: null
                giverName: The whole family
                wishes: Να ζήσετε!
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not_found`: There is nothing at this address."
          x-codes:
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/gifts:
    get:
      operationId: listGifts
      tags:
        - Gifts
      summary: Who gave what, newest first
      x-access: owner
      security:
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - name: place
          in: query
          required: false
          description: "For owners: only gifts with units there."
          schema:
            type: string
            enum:
              - held
              - requested
              - dispatched
              - exchanged
              - direct
              - elsewhere
        - name: only
          in: query
          required: false
          description: The promises and declared transfers.
          schema:
            type: string
            const: toConfirm
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Gift"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  total:
                    type: integer
                    description: Promises and declared transfers are left out until they are confirmed.
                  unthanked:
                    type: integer
                required:
                  - items
                  - nextCursor
                  - total
                  - unthanked
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: recordGift
      tags:
        - Gifts
      summary: Record an envelope, a transfer or a present that came without the shop
      description: It joins who gave what and the thank-yous, and never the balance or the shop's sales.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                giverName:
                  type: string
                  minLength: 1
                  maxLength: 100
                guestId:
                  description: Ties the gift to one of the guest list.
                  type: string
                  minLength: 1
                  maxLength: 100
                kind:
                  description: By default `envelope` with an amount, and `present` without.
                  type: string
                  enum:
                    - envelope
                    - transfer
                    - present
                description:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 120
                    - type: "null"
                amountCents:
                  type: integer
                  minimum: 100
                  maximum: 10000000
                itemId:
                  description: The listed gift whose units a present fills. Money fills nothing.
                  type: string
                  minLength: 1
                  maxLength: 100
                quantity:
                  type: integer
                  minimum: 1
                  maximum: 999
              required:
                - giverName
            example:
              giverName: The whole family
              amountCents: 15000
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Gift"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest.
            `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - guest_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`direct_gift_limit`: This list has as many promised and recorded gifts as it may."
          x-codes:
            - direct_gift_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/gifts/export:
    get:
      operationId: exportGifts
      tags:
        - Gifts
      summary: Who gave what, as CSV for Excel
      description: UTF-8 with a byte-order mark. In Greek it has semicolons and decimal commas, as Greek Excel expects.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/csv: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/gifts/{giftId}:
    patch:
      operationId: updateGift
      tags:
        - Gifts
      summary: Tick or untick "thanked", or correct a gift that came without the shop
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: giftId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                thanked:
                  type: boolean
                received:
                  type: boolean
                  description: Confirms a promise or a declared transfer. It and the rest are only for gifts without an order.
                giverName:
                  type: string
                  minLength: 1
                  maxLength: 100
                description:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 120
                    - type: "null"
                amountCents:
                  type: integer
                  minimum: 100
                  maximum: 10000000
            example:
              thanked: true
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Gift"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `gift_not_found`: There is no such gift."
          x-codes:
            - registry_not_found
            - gift_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeGift
      tags:
        - Gifts
      summary: Remove a recorded gift or a declared transfer, or free a promise
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: giftId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `gift_not_found`: There is no such gift."
          x-codes:
            - registry_not_found
            - gift_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/home:
    get:
      operationId: getHome
      tags:
        - Gifts
      summary: The total of all that was given, and what the owners should do next
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Home"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/items/{itemId}/promises:
    post:
      operationId: promiseGift
      tags:
        - Gifts
      summary: Promise to bring a gift from elsewhere
      description: Until an owner confirms them, a visitor can have 3 on a list, and a network address 5.
      x-access: viewer
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                giverName:
                  type: string
                  minLength: 1
                  maxLength: 100
                wishes:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                asInvited:
                  description: As for a checkout.
                  type: boolean
                giverEmail:
                  description: Gets a link that takes the promise back, and one reminder if that link is opened.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 254
                    - type: "null"
                quantity:
                  type: integer
                  minimum: 1
                  maximum: 999
              required:
                - giverName
            example:
              giverName: The whole family
              quantity: 1
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  path:
                    type: string
                    description: The guest's own page for it, on this site.
                required:
                  - id
                  - path
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - registry_private
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_closed`: This registry no longer takes gifts. `direct_gift_limit`: This list has as many
            promised and recorded gifts as it may. `not_enough_left`: Less is left than was asked for. `promise_limit`:
            This visitor or address has as many promises on this list as it may. `outside_gifts_off`: This shop takes no
            gifts from elsewhere on its lists."
          x-codes:
            - registry_closed
            - direct_gift_limit
            - not_enough_left
            - promise_limit
            - outside_gifts_off
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /promises/{token}/open:
    post:
      operationId: openPromise
      tags:
        - Gifts
      summary: How a promise stands
      description: The token of its mailed link also asks for the reminder.
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Promise"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /promises/{token}:
    delete:
      operationId: takePromiseBack
      tags:
        - Gifts
      summary: Take a promise back
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`promise_received`: The owners have received this gift already."
          x-codes:
            - promise_received
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/promises:
    delete:
      operationId: freePromises
      tags:
        - Gifts
      summary: Free all promises that are not confirmed
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/transfers:
    post:
      operationId: declareTransfer
      tags:
        - Gifts
      summary: Say that a bank transfer is coming, and get the owners' account
      description: It counts for nothing until an owner ticks it as received.
      x-access: viewer
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                giverName:
                  type: string
                  minLength: 1
                  maxLength: 100
                wishes:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                asInvited:
                  description: As for a checkout.
                  type: boolean
                amountCents:
                  type: integer
                  minimum: 100
                  maximum: 10000000
              required:
                - giverName
                - amountCents
            example:
              giverName: The whole family
              amountCents: 10000
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  iban:
                    type: string
                  holder:
                    type: string
                  reference:
                    type: string
                    description: Tells the owners whose transfer it is.
                  amountCents:
                    type: integer
                  qrCode:
                    type: string
                    description: A data URL of the SEPA QR code, which banks' apps scan.
                  id:
                    type: string
                  path:
                    type: string
                    description: The guest's own page for it, on this site.
                required:
                  - iban
                  - holder
                  - reference
                  - amountCents
                  - qrCode
                  - id
                  - path
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - registry_private
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_closed`: This registry no longer takes gifts. `direct_gift_limit`: This list has as many
            promised and recorded gifts as it may. `transfers_off`: This list takes no bank transfers."
          x-codes:
            - registry_closed
            - direct_gift_limit
            - transfers_off
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /transfers/{token}:
    get:
      operationId: getTransfer
      tags:
        - Gifts
      summary: How a declared transfer stands, with where to send it
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Transfer"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/bank-account:
    get:
      operationId: getBankAccount
      tags:
        - Gifts
      summary: The account to which guests can transfer money
      description: Like the other operations on it, this takes a session cookie and no bearer token.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BankAccounts"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `session_required`: Only a browser session can
            do this. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - session_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: setBankAccount
      tags:
        - Gifts
      summary: Give an account, and be mailed six digits that confirm it
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                iban:
                  type: string
                  minLength: 1
                  maxLength: 100
                holder:
                  type: string
                  minLength: 2
                  maxLength: 70
              required:
                - iban
                - holder
            example:
              iban: GR16 0110 1250 0000 0001 2300 695
              holder: Ελένη Δοκιμή
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BankAccounts"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `session_required`: Only a browser session can
            do this. `email_unconfirmed`: Confirm your e-mail address first. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - session_required
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`transfers_off`: This list takes no bank transfers."
          x-codes:
            - transfers_off
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`mail_paused`: The site sends no mail for the moment, so no code can come."
          x-codes:
            - mail_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeBankAccount
      tags:
        - Gifts
      summary: Stop taking transfers
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `session_required`: Only a browser session can
            do this. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - session_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/bank-account/confirm:
    post:
      operationId: confirmBankAccount
      tags:
        - Gifts
      summary: Confirm the account
      description: Both owners are mailed. A list's first account is shown at once, and any other after 48 hours.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - code
            example:
              code: "123456"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BankAccounts"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `session_required`: Only a browser session can
            do this. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - session_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`transfers_off`: This list takes no bank transfers."
          x-codes:
            - transfers_off
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_wrong`: The six digits are not those of the newest mail. `code_expired`: The code is too old; ask
            for a new one. `code_tried_out`: The code was tried too often; ask for a new one. `invalid_input`: Some
            fields are not valid."
          x-codes:
            - code_wrong
            - code_expired
            - code_tried_out
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`too_many_codes`: Too many codes were asked for or tried for this e-mail address. `rate_limited`: Too many
            requests."
          x-codes:
            - too_many_codes
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/bank-account/unconfirmed:
    delete:
      operationId: dropUnconfirmedAccount
      tags:
        - Gifts
      summary: Forget the account that waits for the caller's code
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `session_required`: Only a browser session can
            do this. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - session_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/bank-account/replacement:
    delete:
      operationId: cancelReplacement
      tags:
        - Gifts
      summary: Cancel the replacement that waits
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `session_required`: Only a browser session can
            do this. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - session_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/gift-cards:
    get:
      operationId: listGiftCards
      tags:
        - Gift cards
      summary: Each money gift with its balance and cards, and the statement
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: balances
          in: query
          required: false
          description: Does not ask the store what is left on each card, so `remainingCents` is null.
          schema:
            type: string
            const: skip
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/MoneyGift"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  statement:
                    $ref: "#/components/schemas/Statement"
                  payout:
                    $ref: "#/components/schemas/Payout"
                required:
                  - items
                  - nextCursor
                  - statement
                  - payout
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/items/{itemId}/collect:
    post:
      operationId: collect
      tags:
        - Gift cards
      summary: Turn a money gift's balance into a gift card
      description: This closes a group gift to new checkouts. The code is also mailed.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: itemId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: amountCents
          in: query
          required: false
          description: Refused here. It belongs in the body.
          schema:
            not: {}
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                amountCents:
                  description: Collect exactly this, as the owner was shown. If less is there, nothing is collected.
                  type: integer
                  minimum: 1
                  maximum: 100000000
            example:
              amountCents: 5000
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GiftCard"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`nothing_to_collect`: There is no money to collect for this gift. `amount_changed`: The amount is no
            longer the one that was shown."
          x-codes:
            - nothing_to_collect
            - amount_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/collect:
    post:
      operationId: collectAll
      tags:
        - Gift cards
      summary: Turn the list's whole balance into one gift card
      description: This closes the group gifts whose money it takes. The code is also mailed.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                amountCents:
                  description: Collect exactly this, as the owner was shown. If less is there, nothing is collected.
                  type: integer
                  minimum: 1
                  maximum: 100000000
            example: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GiftCard"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`nothing_to_collect`: There is no money to collect for this gift. `amount_changed`: The amount is no
            longer the one that was shown."
          x-codes:
            - nothing_to_collect
            - amount_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/gift-cards/{cardId}/redeem:
    post:
      operationId: redeem
      tags:
        - Gift cards
      summary: Mark a card as redeemed, for good; no money moves
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: cardId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GiftCard"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `card_not_found`: There is no such gift card."
          x-codes:
            - registry_not_found
            - card_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`card_not_issued`: The store has not issued this gift card yet."
          x-codes:
            - card_not_issued
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/receiving:
    get:
      operationId: getReceiving
      tags:
        - Receiving
      summary: Where the list's paid gifts are, what money there is, and what happens next
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Receiving"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - Receiving
      summary: The list's deliveries, newest first
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - name: status
          in: query
          required: false
          description: "`open` is requested or preparing."
          schema:
            type: string
            enum:
              - requested
              - preparing
              - dispatched
              - cancelled
              - open
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Delivery"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: requestDelivery
      tags:
        - Receiving
      summary: Ask for gifts that the store holds
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                method:
                  type: string
                  enum:
                    - address
                    - pickup
                lines:
                  description: Without it, all that is held.
                  minItems: 1
                  maxItems: 3000
                  type: array
                  items:
                    type: object
                    properties:
                      giftId:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type: integer
                        minimum: 1
                        maximum: 999
                    required:
                      - giftId
                      - quantity
                address:
                  description: Without it, the list's gifts address, and its equipment address for bulky goods.
                  type: object
                  properties:
                    address:
                      type: string
                      minLength: 4
                      maxLength: 120
                    city:
                      type: string
                      minLength: 3
                      maxLength: 42
                    region:
                      anyOf:
                        - type: string
                          minLength: 0
                          maxLength: 60
                        - type: "null"
                    zip:
                      type: string
                      minLength: 3
                      maxLength: 12
                    country:
                      type: string
                      description: An ISO 3166-1 code, such as `GR`.
                    phone:
                      type: string
                      minLength: 3
                      maxLength: 40
                  required:
                    - address
                    - city
                    - zip
                    - country
                    - phone
                recipient:
                  description: Without it, the list's owner.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 100
                    - type: "null"
                phone:
                  description: Read as a Greek number unless it has an international prefix.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                notBefore:
                  description: The first possible day.
                  anyOf:
                    - type: string
                      format: date
                    - type: "null"
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
              required:
                - method
            example:
              method: address
              notBefore: 2027-06-20
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  registryId:
                    type: string
                  method:
                    type: string
                    enum:
                      - address
                      - pickup
                  status:
                    type: string
                    enum:
                      - requested
                      - preparing
                      - dispatched
                      - cancelled
                  recipient:
                    type:
                      - string
                      - "null"
                  phone:
                    type:
                      - string
                      - "null"
                  address:
                    anyOf:
                      - $ref: "#/components/schemas/Address"
                      - type: "null"
                    description: Null for pickup.
                  notBefore:
                    anyOf:
                      - type: string
                        format: date
                      - type: "null"
                  note:
                    type:
                      - string
                      - "null"
                  isAutomatic:
                    type: boolean
                    description: "Nobody asked: the list was deleted, or stayed closed for 14 days."
                  lines:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        sku:
                          type: string
                        primaryImage:
                          type:
                            - string
                            - "null"
                        selectedOptions:
                          type: array
                          items:
                            $ref: "#/components/schemas/SelectedOption"
                        giftId:
                          type: string
                        orderId:
                          type: integer
                        quantity:
                          type: integer
                        refundedQuantity:
                          type: integer
                          description: Units that a refund took out of this delivery.
                      required:
                        - name
                        - sku
                        - primaryImage
                        - selectedOptions
                        - giftId
                        - orderId
                        - quantity
                        - refundedQuantity
                  carrier:
                    type:
                      - string
                      - "null"
                  trackingNumber:
                    type:
                      - string
                      - "null"
                  trackingUrl:
                    type:
                      - string
                      - "null"
                  requestedAt:
                    type: string
                    format: date-time
                  dispatchedAt:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: "null"
                  otherDeliveryIds:
                    type: array
                    items:
                      type: string
                    description: Bulky goods for another address make a further delivery, and so does every 3,000th line.
                required:
                  - id
                  - registryId
                  - method
                  - status
                  - recipient
                  - phone
                  - address
                  - notBefore
                  - note
                  - isAutomatic
                  - lines
                  - carrier
                  - trackingNumber
                  - trackingUrl
                  - requestedAt
                  - dispatchedAt
                  - otherDeliveryIds
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `gift_not_found`: There is no such gift."
          x-codes:
            - registry_not_found
            - gift_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not_enough_held`: The store holds fewer of these than were asked for. `place_unknown`: The store has not
            yet said where this gift is. `nothing_held`: The store holds no gifts for this list."
          x-codes:
            - not_enough_held
            - place_unknown
            - nothing_held
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/deliveries/{deliveryId}:
    put:
      operationId: changeDelivery
      tags:
        - Receiving
      summary: Change a delivery, until staff have started on it
      description: Without `lines` it keeps its gifts, and without `address` its address.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                method:
                  type: string
                  enum:
                    - address
                    - pickup
                lines:
                  description: Without it, all that is held.
                  minItems: 1
                  maxItems: 3000
                  type: array
                  items:
                    type: object
                    properties:
                      giftId:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type: integer
                        minimum: 1
                        maximum: 999
                    required:
                      - giftId
                      - quantity
                address:
                  description: Without it, the list's gifts address, and its equipment address for bulky goods.
                  type: object
                  properties:
                    address:
                      type: string
                      minLength: 4
                      maxLength: 120
                    city:
                      type: string
                      minLength: 3
                      maxLength: 42
                    region:
                      anyOf:
                        - type: string
                          minLength: 0
                          maxLength: 60
                        - type: "null"
                    zip:
                      type: string
                      minLength: 3
                      maxLength: 12
                    country:
                      type: string
                      description: An ISO 3166-1 code, such as `GR`.
                    phone:
                      type: string
                      minLength: 3
                      maxLength: 40
                  required:
                    - address
                    - city
                    - zip
                    - country
                    - phone
                recipient:
                  description: Without it, the list's owner.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 100
                    - type: "null"
                phone:
                  description: Read as a Greek number unless it has an international prefix.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                notBefore:
                  description: The first possible day.
                  anyOf:
                    - type: string
                      format: date
                    - type: "null"
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
              required:
                - method
            example:
              method: pickup
              note: On Saturday morning
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `gift_not_found`: There is no such gift.
            `delivery_not_found`: There is no such delivery."
          x-codes:
            - registry_not_found
            - gift_not_found
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not_enough_held`: The store holds fewer of these than were asked for. `place_unknown`: The store has not
            yet said where this gift is. `delivery_started`: Staff have started on this delivery. `delivery_closed`:
            This delivery has been dispatched or cancelled."
          x-codes:
            - not_enough_held
            - place_unknown
            - delivery_started
            - delivery_closed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: cancelDelivery
      tags:
        - Receiving
      summary: Cancel a delivery, until staff have started on it; its gifts are held again
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `delivery_not_found`: There is no such delivery."
          x-codes:
            - registry_not_found
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`delivery_started`: Staff have started on this delivery. `delivery_closed`: This delivery has been
            dispatched or cancelled."
          x-codes:
            - delivery_started
            - delivery_closed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/address-differences:
    get:
      operationId: listAddressDifferences
      tags:
        - Receiving
      summary: The deliveries that have not left and are not addressed to the list's present address
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        deliveryId:
                          type: string
                        address:
                          $ref: "#/components/schemas/Address"
                        listAddress:
                          $ref: "#/components/schemas/Address"
                        isStarted:
                          type: boolean
                          description: Staff are packing it, so only they can change it.
                      required:
                        - deliveryId
                        - address
                        - listAddress
                        - isStarted
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/deliveries/{deliveryId}/readdress:
    post:
      operationId: readdressDelivery
      tags:
        - Receiving
      summary: Send a delivery to the list's present address, until staff have started on it
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `delivery_not_found`: There is no such delivery."
          x-codes:
            - registry_not_found
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`delivery_started`: Staff have started on this delivery. `delivery_closed`: This delivery has been
            dispatched or cancelled."
          x-codes:
            - delivery_started
            - delivery_closed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/gifts/{giftId}/exchange:
    post:
      operationId: exchangeGift
      tags:
        - Receiving
      summary: Take what was paid for held units as credit instead
      description: It cannot be undone. The giver is not told, and the gift still counts as purchased.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: giftId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                quantity:
                  type: integer
                  minimum: 1
                  maximum: 999
                expectedCents:
                  description: The credit that the owner was shown. Any other is refused.
                  type: integer
              required:
                - quantity
            example:
              quantity: 1
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  takes:
                    type: string
                    enum:
                      - units
                      - amount
                      - promise
                    description: Whether a cart line for it has a `quantity` or an `amountCents`. With `promise` it goes in no cart.
                  name:
                    type: string
                  primaryImage:
                    type:
                      - string
                      - "null"
                  selectedOptions:
                    type: array
                    items:
                      $ref: "#/components/schemas/SelectedOption"
                  id:
                    type: string
                  kind:
                    type: string
                    enum:
                      - product
                      - group
                      - virtual
                      - giftCard
                      - fund
                      - outside
                      - envelope
                      - transfer
                      - present
                  itemId:
                    type:
                      - string
                      - "null"
                  orderId:
                    description: Null for a gift that came without the shop.
                    type:
                      - integer
                      - "null"
                  status:
                    type: string
                    enum:
                      - paid
                      - awaitingPayment
                      - refunded
                      - promised
                      - declared
                      - received
                    description: The first three are of the shop's orders. `paid` and `received` count as given.
                  description:
                    description: As an owner recorded it.
                    type:
                      - string
                      - "null"
                  reference:
                    description: What a guest was told to write on their transfer.
                    type: string
                  givenAt:
                    type: string
                    format: date-time
                  giverName:
                    type:
                      - string
                      - "null"
                  giverEmail:
                    type:
                      - string
                      - "null"
                  wishes:
                    type:
                      - string
                      - "null"
                  quantity:
                    type: integer
                    description: Units of a product, less those returned; 1 for money.
                  amountCents:
                    type: integer
                    description: What stands paid, or what is awaited. For a gift from elsewhere, its price on the list.
                  refundedCents:
                    type: integer
                  thanked:
                    type: boolean
                  units:
                    description: For owners, on a product. Null while the store has not said where it goes.
                    anyOf:
                      - $ref: "#/components/schemas/Units"
                      - type: "null"
                  awaitsStaff:
                    description: Staff have yet to say whether its held units were sent by hand.
                    type: boolean
                  exchangeWaits:
                    description: Its held units can be exchanged once staff have checked its till receipt or refund.
                    type: boolean
                  exchangeCreditsCents:
                    description: What the owner gains by exchanging one unit, two units, and so on, once any negative balance is paid off.
                      Empty when it cannot be exchanged.
                    type: array
                    items:
                      type: integer
                  exchangeRepaysCents:
                    description: For each of those, what would pay off a negative balance instead.
                    type: array
                    items:
                      type: integer
                  shipments:
                    type: array
                    items:
                      type: object
                      properties:
                        quantity:
                          type: integer
                        wasPickedUp:
                          type: boolean
                        carrier:
                          type:
                            - string
                            - "null"
                        trackingNumber:
                          type:
                            - string
                            - "null"
                        trackingUrl:
                          type:
                            - string
                            - "null"
                        dispatchedAt:
                          type: string
                          format: date-time
                      required:
                        - quantity
                        - wasPickedUp
                        - carrier
                        - trackingNumber
                        - trackingUrl
                        - dispatchedAt
                  creditCents:
                    type: integer
                    description: What the owner gains.
                  repaidCents:
                    type: integer
                    description: What paid off a negative balance instead.
                required:
                  - takes
                  - name
                  - primaryImage
                  - selectedOptions
                  - id
                  - kind
                  - itemId
                  - orderId
                  - status
                  - givenAt
                  - giverName
                  - giverEmail
                  - wishes
                  - quantity
                  - amountCents
                  - refundedCents
                  - thanked
                  - creditCents
                  - repaidCents
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `gift_not_found`: There is no such gift."
          x-codes:
            - registry_not_found
            - gift_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not_enough_held`: The store holds fewer of these than were asked for. `place_unknown`: The store has not
            yet said where this gift is. `exchanges_off`: This shop does not offer exchanges. `exchange_waits`: The shop
            must check this gift before it can be exchanged. `amount_changed`: The amount is no longer the one that was
            shown."
          x-codes:
            - not_enough_held
            - place_unknown
            - exchanges_off
            - exchange_waits
            - amount_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/completion-offer:
    get:
      operationId: getCompletionOffer
      tags:
        - Receiving
      summary: What is left for the owner to order, and the completion discount
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CompletionOffer"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/completions:
    get:
      operationId: listCompletions
      tags:
        - Receiving
      summary: The owners' own orders, newest first
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/OwnOrder"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: createCompletion
      tags:
        - Receiving
      summary: Get a store checkout for the owner's own order, with their address, cards and discount
      description: It opens with the list's unspent cards, or not at all. Money is collected last, so a refused order collects
        none; if the store then fails to issue or take the new card, the next try uses that card. It replaces the list's
        earlier unpaid one. A group gift or virtual product is ordered as the product itself.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                lines:
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    type: object
                    properties:
                      itemId:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type: integer
                        minimum: 1
                        maximum: 999
                    required:
                      - itemId
                      - quantity
                useDiscount:
                  description: False saves the discount for a later order.
                  type: boolean
                useCards:
                  description: False opens the checkout with no gift card, and collects nothing.
                  type: boolean
                collect:
                  description: Also pay with the money that was given toward the `ordered` gifts, or with `all` that the list has.
                  type: string
                  enum:
                    - ordered
                    - all
                expectedCardsCents:
                  description: What the owner was shown that cards would pay, with the money to collect. If there is less, no checkout
                    opens, and no more than this is collected.
                  type: integer
              required:
                - lines
            example:
              lines:
                - itemId: x2m9k0t7c5ewr1v8hq3nza
                  quantity: 1
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Completion"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`product_unavailable`: The product is not available. `not_enough_left`: Less is left than was asked for.
            `store_refused`: The store did not accept the cart. `checkout_in_progress`: The same checkout is still being
            made. `checkout_already_paid`: The earlier checkout has become an order. `payment_under_way`: A payment of
            the earlier checkout has begun, and may still go through. `card_not_issued`: The store has not issued this
            gift card yet. `card_refused`: The store did not accept one of the gift cards. `amount_changed`: The amount
            is no longer the one that was shown."
          x-codes:
            - product_unavailable
            - not_enough_left
            - store_refused
            - checkout_in_progress
            - checkout_already_paid
            - payment_under_way
            - card_not_issued
            - card_refused
            - amount_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`selling_paused`: The site takes no payments for the moment. `store_unavailable`: The store cannot be
            reached, or is busy."
          x-codes:
            - selling_paused
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/sharing:
    get:
      operationId: getSharing
      tags:
        - Sharing
      summary: The link to share, and what can be sent today
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sharing"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/qr-code:
    get:
      operationId: getQrCode
      tags:
        - Sharing
      summary: That link as a QR code
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/svg+xml: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/shares:
    post:
      operationId: share
      tags:
        - Sharing
      summary: Send the link by e-mail or SMS
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                channel:
                  default: email
                  type: string
                  enum:
                    - email
                    - sms
                recipients:
                  anyOf:
                    - type: string
                      maxLength: 20000
                    - maxItems: 100
                      type: array
                      items:
                        type: string
                        maxLength: 254
                  description: A list, or text as it was pasted. If any piece is refused, nothing is sent.
                consent:
                  description: "Needed for SMS: the owner affirms that every recipient has agreed to be texted."
                  type: boolean
                subject:
                  description: For e-mail, like `message`.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 120
                    - type: "null"
                message:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
              required:
                - recipients
            example:
              recipients: one@example.com; two@example.com
              subject: Our list
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  queued:
                    type: integer
                  unsubscribed:
                    type: array
                    items:
                      type: string
                    description: Addresses and numbers that were left out.
                required:
                  - queued
                  - unsubscribed
              example:
                queued: 2
                unsubscribed: []
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`private_not_shared`: A private registry cannot be shared. `sms_unavailable`: SMS is not set up on this
            site."
          x-codes:
            - private_not_shared
            - sms_unavailable
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`recipients_refused`: Some recipients are not valid, so nothing was sent. `invalid_input`: Some fields are
            not valid. `idempotency_key_reused`: This Idempotency-Key was used for another request."
          x-codes:
            - recipients_refused
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`quota_reached`: This would pass the number of messages that an account may send in a day. `rate_limited`:
            Too many requests."
          x-codes:
            - quota_reached
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/sharing/undelivered:
    delete:
      operationId: clearUndelivered
      tags:
        - Sharing
      summary: Empty the list of shares that could not be sent
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /unsubscriptions/{token}:
    post:
      operationId: unsubscribe
      tags:
        - Sharing
      summary: Stop all invitations and shares to the address or number that the token was sent to
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`code_invalid`: This link has expired or was used already. `invalid_input`: Some fields are not valid."
          x-codes:
            - code_invalid
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests:
    get:
      operationId: listGuests
      tags:
        - Guests
      summary: The guest list, in the order in which it was entered
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: search
          in: query
          required: false
          schema:
            type: string
            minLength: 0
            maxLength: 100
        - name: status
          in: query
          required: false
          schema:
            type: string
            enum:
              - notSent
              - queued
              - sent
              - failed
              - unsubscribed
              - handedOver
        - name: filter
          in: query
          required: false
          schema:
            type: string
            enum:
              - notInvited
              - unanswered
              - coming
              - declined
              - failed
        - name: group
          in: query
          required: false
          schema:
            type: string
            minLength: 0
            maxLength: 60
        - name: byPhone
          in: query
          required: false
          description: Only those who are due this message, and whom mail cannot reach.
          schema:
            type: string
            enum:
              - invitation
              - reminder
              - update
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Guest"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  totals:
                    description: Of the whole list, whatever the search.
                    $ref: "#/components/schemas/GuestTotals"
                  groups:
                    type: array
                    items:
                      type: string
                  outlook:
                    $ref: "#/components/schemas/SendingOutlook"
                required:
                  - items
                  - nextCursor
                  - totals
                  - groups
                  - outlook
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: addGuest
      tags:
        - Guests
      summary: Add a guest or a household
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                email:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 254
                    - type: "null"
                phone:
                  description: Read as a Greek number unless it has an international prefix.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                partySize:
                  type: integer
                  minimum: 1
                  maximum: 100
                language:
                  description: By default Greek for a name in Greek letters, or else the request's.
                  type: string
                  enum:
                    - en
                    - el
                children:
                  description: How many of `partySize` are children.
                  type: integer
                  minimum: 0
                  maximum: 100
                group:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 60
                    - type: "null"
                table:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 30
                    - type: "null"
                notes:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
              required:
                - name
            example:
              name: Οικογένεια Δοκιμή
              email: guest@example.com
              partySize: 4
              language: el
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guest"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`guest_limit`: A guest list holds at most 5,000 guests."
          x-codes:
            - guest_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/export:
    get:
      operationId: exportGuests
      tags:
        - Guests
      summary: The guest list as CSV for Excel, which imports again
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/csv: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/workbook:
    get:
      operationId: exportGuestWorkbook
      tags:
        - Guests
      summary: The guest list as an Excel workbook, which imports again
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/{guestId}/message:
    get:
      operationId: getGuestMessage
      tags:
        - Guests
      summary: A message in the guest's language, with their link, for an owner to send from a phone
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: guestId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: kind
          in: query
          required: false
          schema:
            default: invitation
            type: string
            enum:
              - invitation
              - reminder
              - update
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  text:
                    type: string
                required:
                  - text
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest."
          x-codes:
            - registry_not_found
            - guest_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/{guestId}/handover:
    patch:
      operationId: recordHandover
      tags:
        - Guests
      summary: Note that an owner opened a message in an app, or passed it on themselves
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: guestId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                kind:
                  default: invitation
                  type: string
                  enum:
                    - invitation
                    - reminder
                    - update
                openedIn:
                  type: string
                  enum:
                    - viber
                    - whatsapp
                    - sms
                    - copy
                handedOver:
                  type: boolean
            example:
              openedIn: viber
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guest"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest."
          x-codes:
            - registry_not_found
            - guest_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/{guestId}/rsvp:
    put:
      operationId: recordAnswer
      tags:
        - Guests
      summary: Record an answer that was given in person, also after the deadline
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: guestId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                attending:
                  type: boolean
                partySize:
                  description: At most the number invited, which is the default.
                  type: integer
                  minimum: 1
                  maximum: 100
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                diet:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 200
                    - type: "null"
              required:
                - attending
            example:
              attending: true
              partySize: 2
              diet: One vegetarian
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guest"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest."
          x-codes:
            - registry_not_found
            - guest_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeAnswer
      tags:
        - Guests
      summary: Take a guest's answer away
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: guestId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guest"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest."
          x-codes:
            - registry_not_found
            - guest_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/{guestId}:
    patch:
      operationId: updateGuest
      tags:
        - Guests
      summary: Change a guest; a new e-mail address counts as not yet invited
      description: Correcting an address or a phone that the invitation went to also replaces the personal link.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: guestId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                email:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 254
                    - type: "null"
                phone:
                  description: Read as a Greek number unless it has an international prefix.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                partySize:
                  type: integer
                  minimum: 1
                  maximum: 100
                language:
                  description: By default Greek for a name in Greek letters, or else the request's.
                  type: string
                  enum:
                    - en
                    - el
                children:
                  description: How many of `partySize` are children.
                  type: integer
                  minimum: 0
                  maximum: 100
                group:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 60
                    - type: "null"
                table:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 30
                    - type: "null"
                notes:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
            example:
              partySize: 3
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Guest"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest."
          x-codes:
            - registry_not_found
            - guest_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeGuest
      tags:
        - Guests
      summary: Remove a guest, whose personal link then stops working
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: guestId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `guest_not_found`: There is no such guest."
          x-codes:
            - registry_not_found
            - guest_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/guests/import:
    post:
      operationId: importGuests
      tags:
        - Guests
      summary: Import guests from pasted text, CSV, .xlsx or vCards
      description: At most 5,000 rows. Importing again makes no duplicates, and keeps replies and links.
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: preview
          in: query
          required: false
          description: "`true` saves nothing."
          schema:
            type: string
            enum:
              - "true"
              - "false"
        - name: encoding
          in: query
          required: false
          description: What to read text as. Without it, the encoding is detected. A workbook ignores it.
          schema:
            type: string
            enum:
              - utf-8
              - windows-1253
              - iso-8859-7
              - windows-1252
              - utf-16le
              - utf-16be
        - name: choices
          in: query
          required: false
          description: "`id:option` for any question, sheet, column or row of the preview, joined by commas. `corrections:yes`
            lets the file overwrite listed guests."
          schema:
            type: string
            maxLength: 10000
            pattern: ^\w+:\w+(,\w+:\w+)*$
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        description: The file itself, at most 2097152 bytes.
        content:
          text/csv: {}
          text/plain: {}
          text/vcard: {}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportReport"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`guest_limit`: A guest list holds at most 5,000 guests."
          x-codes:
            - guest_limit
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_heavy`: Reading this file takes more time or memory than is allowed. `too_large`: The request is too
            large."
          x-codes:
            - too_heavy
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`file_unreadable`: The file is not CSV, text or .xlsx. `file_unclosed_quote`: A quotation mark in the file
            is never closed. `file_old_excel`: The file is an old .xls or has a password; save it as .xlsx or CSV.
            `file_empty`: The file holds no guests. `too_many_rows`: The file has more than 5,000 rows. `invalid_input`:
            Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for another request."
          x-codes:
            - file_unreadable
            - file_unclosed_quote
            - file_old_excel
            - file_empty
            - too_many_rows
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read."
          x-codes:
            - server_busy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/event:
    get:
      operationId: getEvent
      tags:
        - Event
      summary: The event's parts, its time zone and the reply deadline
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: saveEvent
      tags:
        - Event
      summary: Save the event's parts, its time zone and the reply deadline
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: if-match
          in: header
          required: false
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                parts:
                  maxItems: 6
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: object
                        properties:
                          en:
                            type: string
                            minLength: 0
                            maxLength: 60
                          el:
                            type: string
                            minLength: 0
                            maxLength: 60
                        required:
                          - en
                          - el
                      place:
                        type: object
                        properties:
                          en:
                            type: string
                            minLength: 0
                            maxLength: 200
                          el:
                            type: string
                            minLength: 0
                            maxLength: 200
                        required:
                          - en
                          - el
                      address:
                        type: object
                        properties:
                          en:
                            type: string
                            minLength: 0
                            maxLength: 200
                          el:
                            type: string
                            minLength: 0
                            maxLength: 200
                        required:
                          - en
                          - el
                      note:
                        type: object
                        properties:
                          en:
                            type: string
                            minLength: 0
                            maxLength: 300
                          el:
                            type: string
                            minLength: 0
                            maxLength: 300
                        required:
                          - en
                          - el
                      dayOffset:
                        type: integer
                        minimum: -7
                        maximum: 7
                        description: Days after the registry's `eventDate`, with which it moves.
                      time:
                        anyOf:
                          - type: string
                            pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          - type: "null"
                        description: "`HH:MM` in `timeZone`, or null for the whole day."
                    required:
                      - name
                      - place
                      - address
                      - note
                      - dayOffset
                      - time
                    description: A text that is empty in one language is shown in the other.
                timeZone:
                  type: string
                  maxLength: 60
                  description: An IANA name, such as `Europe/Athens`.
                showOnList:
                  type: boolean
                  description: Whether visitors of the list see the parts. Invited guests always do.
                replyBy:
                  anyOf:
                    - type: string
                      format: date
                    - type: "null"
                  description: The last day, in `timeZone`, on which guests can answer.
                contact:
                  type: string
                  minLength: 0
                  maxLength: 120
                  description: Whom guests can ask. If empty, the owners' names.
              required:
                - parts
                - timeZone
                - showOnList
                - replyBy
                - contact
            example:
              parts:
                - name:
                    en: Ceremony
                    el: Τελετή
                  place:
                    en: ""
                    el: Άγιος Νικόλαος
                  address:
                    en: ""
                    el: Οδός Δοκιμής 1, Νάξος
                  note:
                    en: ""
                    el: ""
                  dayOffset: 0
                  time: 18:30
              timeZone: Europe/Athens
              showOnList: false
              replyBy: 2035-05-15
              contact: Ελένη, 690 000 0001
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Event"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`edit_conflict`: Someone changed this since it was read."
          x-codes:
            - edit_conflict
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/programme:
    get:
      operationId: getProgramme
      tags:
        - Event
      summary: When and where, for visitors of the list; without parts unless the owners show them
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Programme"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/calendar:
    get:
      operationId: getCalendar
      tags:
        - Event
      summary: The same as an iCalendar file
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/calendar: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`date_undecided`: The event has no date yet."
          x-codes:
            - date_undecided
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/invitation:
    get:
      operationId: getDesign
      tags:
        - Invitations
      summary: The invitation's words and look; a ready one until the owner saves their own
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDesign"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: saveDesign
      tags:
        - Invitations
      summary: Save the invitation's words and look
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: if-match
          in: header
          required: false
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                font:
                  type: string
                  enum:
                    - literata
                    - inter
                    - palatino
                    - trebuchet
                    - times
                fontSize:
                  type: integer
                  minimum: 14
                  maximum: 32
                  description: In pixels.
                textColor:
                  type: string
                  pattern: ^#[\da-fA-F]{6}$
                backgroundColor:
                  type: string
                  pattern: ^#[\da-fA-F]{6}$
                align:
                  type: string
                  enum:
                    - left
                    - center
                    - right
                template:
                  type: string
                  enum:
                    - olive
                    - aegean
                    - midnight
                    - blossom
                    - meander
                    - clouds
                    - bunting
                    - plain
                  description: The drawing and the border.
                texts:
                  type: object
                  properties:
                    en:
                      type: object
                      properties:
                        subject:
                          type: string
                          minLength: 1
                          maxLength: 120
                        message:
                          type: string
                          minLength: 1
                          maxLength: 2000
                      required:
                        - subject
                        - message
                    el:
                      type: object
                      properties:
                        subject:
                          type: string
                          minLength: 1
                          maxLength: 120
                        message:
                          type: string
                          minLength: 1
                          maxLength: 2000
                      required:
                        - subject
                        - message
                  required:
                    - en
                    - el
                  description: Each guest gets the one in their language.
              required:
                - font
                - fontSize
                - textColor
                - backgroundColor
                - align
                - template
                - texts
            example:
              template: plain
              font: literata
              fontSize: 18
              textColor: "#153e64"
              backgroundColor: "#faf6ef"
              align: center
              texts:
                en:
                  subject: We are getting married
                  message: We would love you to be there.
                el:
                  subject: Παντρευόμαστε
                  message: Θα χαρούμε πολύ να είστε κοντά μας.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDesign"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`edit_conflict`: Someone changed this since it was read."
          x-codes:
            - edit_conflict
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/invitation/background:
    get:
      operationId: getBackground
      tags:
        - Invitations
      summary: The invitation's background picture; a PNG if it has transparent parts
      x-access: viewer
      security:
        - {}
        - bearer: []
        - registryKey: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/jpeg: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry."
          x-codes:
            - registry_private
            - registry_suspended
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `not_found`: There is nothing at this address."
          x-codes:
            - registry_not_found
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: setBackground
      tags:
        - Invitations
      summary: Set the background picture
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        description: The file itself, at most 6291456 bytes.
        content:
          image/jpeg: {}
          image/png: {}
          image/webp: {}
          image/heic: {}
          image/heif: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDesign"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_heavy`: Reading this file takes more time or memory than is allowed. `too_large`: The request is too
            large."
          x-codes:
            - too_heavy
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`not_an_image`: The file is not a JPEG, PNG, WebP or HEIC picture. `too_many_pixels`: The picture has more
            than 64 million pixels, 25 million if it is HEIC, or 20 million if it is progressive or WebP.
            `invalid_input`: Some fields are not valid."
          x-codes:
            - not_an_image
            - too_many_pixels
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read."
          x-codes:
            - server_busy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeBackground
      tags:
        - Invitations
      summary: Remove the background picture
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDesign"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/invitation/test:
    post:
      operationId: sendTestInvitation
      tags:
        - Invitations
      summary: Mail the saved invitation to oneself, in the language asked for
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: language
          in: query
          required: false
          description: By default the request's.
          schema:
            type: string
            enum:
              - en
              - el
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/invitations:
    post:
      operationId: sendInvitations
      tags:
        - Invitations
      summary: Queue one message for each guest
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                to:
                  default: notSent
                  description: The guests with an e-mail address whose invitation has this status. `unanswered` sends a reminder instead,
                    to each guest at most once in three days, and `outdated` tells of a changed time or place.
                  type: string
                  enum:
                    - notSent
                    - failed
                    - unanswered
                    - outdated
                guestIds:
                  description: "Instead of `to`: these guests, even if invited before."
                  maxItems: 5000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
            example:
              to: notSent
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  queued:
                    type: integer
                  unsubscribed:
                    description: Chosen guests who were left out for that reason, if any.
                    type: integer
                required:
                  - queued
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`private_not_shared`: A private registry cannot be shared."
          x-codes:
            - private_not_shared
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`quota_reached`: This would pass the number of messages that an account may send in a day. `rate_limited`:
            Too many requests."
          x-codes:
            - quota_reached
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/invitations/update:
    delete:
      operationId: dismissUpdate
      tags:
        - Invitations
      summary: Count all invited guests as knowing the present time and place
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /invitation-ornaments/{template}:
    get:
      operationId: getOrnament
      tags:
        - Invitations
      summary: A template's drawing, for mail
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: template
          in: path
          required: true
          description: The drawing and the border.
          schema:
            type: string
            enum:
              - olive
              - aegean
              - midnight
              - blossom
              - meander
              - clouds
              - bunting
              - plain
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/png: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not_found`: There is nothing at this address."
          x-codes:
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /invitations/{token}/background:
    get:
      operationId: getInvitationBackground
      tags:
        - Invitations
      summary: The background picture, by a guest's personal link
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            image/jpeg: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`invitation_not_found`: There is no such invitation. `not_found`: There is nothing at this address."
          x-codes:
            - invitation_not_found
            - not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /invitations/{token}/calendar:
    get:
      operationId: getInvitationCalendar
      tags:
        - Invitations
      summary: The event as an iCalendar file, by a guest's personal link
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/calendar: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`invitation_not_found`: There is no such invitation."
          x-codes:
            - invitation_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`date_undecided`: The event has no date yet."
          x-codes:
            - date_undecided
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /invitations/{token}:
    get:
      operationId: openInvitation
      tags:
        - Invitations
      summary: A guest's invitation, by their personal link
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PersonalInvitation"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`invitation_not_found`: There is no such invitation."
          x-codes:
            - invitation_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /invitations/{token}/rsvp:
    put:
      operationId: answerInvitation
      tags:
        - Invitations
      summary: Answer the invitation, or change the answer
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                attending:
                  type: boolean
                partySize:
                  description: At most the number invited, which is the default.
                  type: integer
                  minimum: 1
                  maximum: 100
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                diet:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 200
                    - type: "null"
              required:
                - attending
            example:
              attending: true
              partySize: 2
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PersonalInvitation"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`invitation_not_found`: There is no such invitation."
          x-codes:
            - invitation_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`reply_deadline_passed`: The last day for answering this invitation has passed."
          x-codes:
            - reply_deadline_passed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/thanks:
    get:
      operationId: getThanks
      tags:
        - Thanks
      summary: A thank-you note for each giver, with their paid gifts filled in
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Thanks"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: sendThanks
      tags:
        - Thanks
      summary: Queue a mail for each note; its gifts count as thanked once it has gone out
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                giftIds:
                  description: Only the notes for these gifts. Without it, all that are `waiting`.
                  maxItems: 3000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                message:
                  description: Instead of the saved wording.
                  type: string
                  minLength: 1
                  maxLength: 2000
            example: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  queued:
                    type: integer
                required:
                  - queued
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `email_unconfirmed`: Confirm your e-mail
            address first. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - email_unconfirmed
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`quota_reached`: This would pass the number of messages that an account may send in a day. `rate_limited`:
            Too many requests."
          x-codes:
            - quota_reached
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/thanks/wording:
    put:
      operationId: saveThanksWording
      tags:
        - Thanks
      summary: Save the wording of the notes
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                en:
                  type: string
                  minLength: 1
                  maxLength: 2000
                el:
                  type: string
                  minLength: 1
                  maxLength: 2000
              required:
                - en
                - el
              description: "`{giver}` and `{gift}` are filled in for each note."
            example:
              en: Dear {giver}, thank you for {gift}.
              el: "Ευχαριστούμε για το δώρο σας: {gift}."
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/thanks/workbook:
    get:
      operationId: exportThanks
      tags:
        - Thanks
      summary: The notes as an Excel workbook, for paper cards
      x-access: owner
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_suspended`: The shop has suspended this registry. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - registry_suspended
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/staff-session:
    get:
      operationId: getStaffSession
      tags:
        - Staff access
      summary: The account's role, and what this credential needs in order to reach the desk
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffSession"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`key_read_only`: This key only reads its own registry."
          x-codes:
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: startStaffSession
      tags:
        - Staff access
      summary: Pass the second factor with a one-time code or a recovery code
      description: A browser gets a new cookie. A caller with a bearer token gets a new token, and only that one reaches the desk.
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 40
              required:
                - code
            example:
              code: 123 456
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  expiresAt:
                    type: string
                    format: date-time
                  token:
                    type:
                      - string
                      - "null"
                  recoveryCodes:
                    type: array
                    items:
                      type: string
                    description: Given once, with the first code. Each works once.
                  recoveryCodesLeft:
                    type: integer
                required:
                  - expiresAt
                  - token
                  - recoveryCodes
                  - recoveryCodesLeft
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `origin_refused`: A cookie request that changes something must
            come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`one_time_code_wrong`: The code is wrong or has been used. `invalid_input`: Some fields are not valid."
          x-codes:
            - one_time_code_wrong
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /me/second-factor:
    post:
      operationId: enrolSecondFactor
      tags:
        - Staff access
      summary: Get a secret for an authenticator app; its first code confirms it
      x-access: user
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  secret:
                    type: string
                  qrCode:
                    type: string
                    description: A data URL.
                required:
                  - secret
                  - qrCode
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `origin_refused`: A cookie request that changes something must
            come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`second_factor_set`: This account has a second factor already."
          x-codes:
            - second_factor_set
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/members:
    get:
      operationId: listStaff
      tags:
        - Staff access
      summary: The staff
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/StaffMember"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: giveRole
      tags:
        - Staff access
      summary: Give a role to an account with a confirmed address, or change its role
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                role:
                  type: string
                  enum:
                    - desk
                    - manager
              required:
                - email
                - role
            example:
              email: clerk@example.com
              role: desk
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffMember"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`account_unknown`: There is no such account."
          x-codes:
            - account_unknown
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`account_unconfirmed`: That account's address is not confirmed. `own_role`: Another manager must change
            your own access."
          x-codes:
            - account_unconfirmed
            - own_role
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/members/{userId}:
    delete:
      operationId: removeRole
      tags:
        - Staff access
      summary: Take a role away, from the next request on
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: userId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`account_unknown`: There is no such account."
          x-codes:
            - account_unknown
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`own_role`: Another manager must change your own access."
          x-codes:
            - own_role
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/members/{userId}/second-factor:
    delete:
      operationId: resetSecondFactor
      tags:
        - Staff access
      summary: Let a colleague who has lost their phone enrol again
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: userId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`account_unknown`: There is no such account."
          x-codes:
            - account_unknown
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`own_role`: Another manager must change your own access."
          x-codes:
            - own_role
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/history:
    get:
      operationId: listStaffHistory
      tags:
        - Staff access
      summary: What staff have done and opened, newest first
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - name: staffId
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: action
          in: query
          required: false
          schema:
            type: string
            enum:
              - signedIn
              - secondFactorSet
              - secondFactorReset
              - roleGiven
              - roleRemoved
              - recordOpened
              - giftsOpened
              - noteAdded
              - deliveryOpened
              - deliveryRequested
              - deliveryChanged
              - deliveryCancelled
              - deliveryPrepared
              - deliveryDispatched
              - sold
              - saleFailed
              - salesChecked
              - orderPreviewed
              - orderAttached
              - alertSettled
              - remedyFailed
              - suspended
              - restored
              - reportDismissed
              - monthRead
              - settingsChanged
              - storeSetUp
              - siteOpened
              - workbookMade
              - monthClosed
              - listsExported
              - addressesExported
        - name: listNumber
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: from
          in: query
          required: false
          schema:
            type: string
            format: date
        - name: to
          in: query
          required: false
          schema:
            type: string
            format: date
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/StaffHistoryEntry"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/today:
    get:
      operationId: getTodaysWork
      tags:
        - Staff desk
      summary: What waits at the desk today, as far as the caller's role may see it
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TodaysWork"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries:
    get:
      operationId: findLists
      tags:
        - Staff desk
      summary: Search or filter the lists of any privacy
      description: Without `search`, the soonest event comes first if `eventFrom` is given, the highest value if there is a
        bound on value and none on dates, and otherwise the latest event.
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: eventFrom
          in: query
          required: false
          description: With this or `eventTo`, lists with no date are left out.
          schema:
            type: string
            format: date
        - name: eventTo
          in: query
          required: false
          description: The last day, which is included.
          schema:
            type: string
            format: date
        - name: type
          in: query
          required: false
          schema:
            type: string
            enum:
              - wedding
              - baptism
              - baby-shower
              - birthday
              - student-life
              - lets-event
              - other
              - group-activity
        - name: state
          in: query
          required: false
          schema:
            type: string
            enum:
              - open
              - closed
              - deleted
              - suspended
        - name: minValueCents
          in: query
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 2000000000
        - name: maxValueCents
          in: query
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 2000000000
        - name: search
          in: query
          required: false
          description: A name, phone, e-mail address, order number or list number. Its 30 best matches come as one page.
          schema:
            type: string
            minLength: 1
            maxLength: 254
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        listNumber:
                          type: integer
                        name:
                          type: string
                          description: Empty once its owner's account is erased.
                        type:
                          type: string
                          enum:
                            - wedding
                            - baptism
                            - baby-shower
                            - birthday
                            - student-life
                            - lets-event
                            - other
                            - group-activity
                        ownerNames:
                          type: string
                        eventDate:
                          anyOf:
                            - type: string
                              format: date
                            - type: "null"
                        city:
                          type:
                            - string
                            - "null"
                        privacy:
                          type: string
                          enum:
                            - public
                            - shareable
                            - private
                        state:
                          type: string
                          enum:
                            - open
                            - closed
                            - deleted
                        isSuspended:
                          type: boolean
                        isOwn:
                          type: boolean
                          description: The caller owns it, and so cannot act on it as staff.
                        valueCents:
                          type: integer
                          description: All that was paid through the list, less refunds.
                      required:
                        - id
                        - listNumber
                        - name
                        - type
                        - ownerNames
                        - eventDate
                        - city
                        - privacy
                        - state
                        - isSuspended
                        - isOwn
                        - valueCents
                  nextCursor:
                    type:
                      - string
                      - "null"
                  hasMore:
                    type: boolean
                    description: More match than are here. A search should then be narrowed.
                required:
                  - items
                  - nextCursor
                  - hasMore
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/exports/lists:
    get:
      operationId: exportLists
      tags:
        - Staff desk
      summary: The filtered lists as CSV, with the contacts of owners who agreed to offers; it is noted in the history
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: eventFrom
          in: query
          required: false
          description: With this or `eventTo`, lists with no date are left out.
          schema:
            type: string
            format: date
        - name: eventTo
          in: query
          required: false
          description: The last day, which is included.
          schema:
            type: string
            format: date
        - name: type
          in: query
          required: false
          schema:
            type: string
            enum:
              - wedding
              - baptism
              - baby-shower
              - birthday
              - student-life
              - lets-event
              - other
              - group-activity
        - name: state
          in: query
          required: false
          schema:
            type: string
            enum:
              - open
              - closed
              - deleted
              - suspended
        - name: minValueCents
          in: query
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 2000000000
        - name: maxValueCents
          in: query
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 2000000000
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/csv: {}
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/exports/addresses:
    get:
      operationId: exportAddresses
      tags:
        - Staff desk
      summary: The addresses of the deliveries that can leave today, as CSV for a courier's software; it is noted in the history
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/csv: {}
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}:
    get:
      operationId: getListRecord
      tags:
        - Staff desk
      summary: A list's record; opening it is noted in the history
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRecord"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/gifts:
    get:
      operationId: listGiftsAsStaff
      tags:
        - Staff desk
      summary: A list's gifts and where they are
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - name: place
          in: query
          required: false
          schema:
            type: string
            enum:
              - held
              - requested
              - dispatched
              - exchanged
              - direct
              - elsewhere
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Gift"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  total:
                    type: integer
                required:
                  - items
                  - nextCursor
                  - total
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/deliveries:
    get:
      operationId: listDeliveriesAsStaff
      tags:
        - Staff desk
      summary: A list's deliveries, newest first
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Delivery"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: requestDeliveryAsStaff
      tags:
        - Staff desk
      summary: Request a delivery for an owner, who is mailed
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                method:
                  type: string
                  enum:
                    - address
                    - pickup
                lines:
                  description: Without it, all that is held.
                  minItems: 1
                  maxItems: 3000
                  type: array
                  items:
                    type: object
                    properties:
                      giftId:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type: integer
                        minimum: 1
                        maximum: 999
                    required:
                      - giftId
                      - quantity
                notBefore:
                  description: The first possible day.
                  anyOf:
                    - type: string
                      format: date
                    - type: "null"
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                to:
                  description: One of the list's stored addresses. Staff can give no other.
                  type: string
                  enum:
                    - gifts
                    - equipment
                    - home
              required:
                - method
              additionalProperties: false
            example:
              method: address
              to: gifts
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  registryId:
                    type: string
                  method:
                    type: string
                    enum:
                      - address
                      - pickup
                  status:
                    type: string
                    enum:
                      - requested
                      - preparing
                      - dispatched
                      - cancelled
                  recipient:
                    type:
                      - string
                      - "null"
                  phone:
                    type:
                      - string
                      - "null"
                  address:
                    anyOf:
                      - $ref: "#/components/schemas/Address"
                      - type: "null"
                    description: Null for pickup.
                  notBefore:
                    anyOf:
                      - type: string
                        format: date
                      - type: "null"
                  note:
                    type:
                      - string
                      - "null"
                  isAutomatic:
                    type: boolean
                    description: "Nobody asked: the list was deleted, or stayed closed for 14 days."
                  lines:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        sku:
                          type: string
                        primaryImage:
                          type:
                            - string
                            - "null"
                        selectedOptions:
                          type: array
                          items:
                            $ref: "#/components/schemas/SelectedOption"
                        giftId:
                          type: string
                        orderId:
                          type: integer
                        quantity:
                          type: integer
                        refundedQuantity:
                          type: integer
                          description: Units that a refund took out of this delivery.
                      required:
                        - name
                        - sku
                        - primaryImage
                        - selectedOptions
                        - giftId
                        - orderId
                        - quantity
                        - refundedQuantity
                  carrier:
                    type:
                      - string
                      - "null"
                  trackingNumber:
                    type:
                      - string
                      - "null"
                  trackingUrl:
                    type:
                      - string
                      - "null"
                  requestedAt:
                    type: string
                    format: date-time
                  dispatchedAt:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: "null"
                  list:
                    $ref: "#/components/schemas/ListSummary"
                  dueOn:
                    type: string
                    format: date
                  isOverdue:
                    type: boolean
                  revision:
                    type: string
                  otherDeliveryIds:
                    type: array
                    items:
                      type: string
                required:
                  - id
                  - registryId
                  - method
                  - status
                  - recipient
                  - phone
                  - address
                  - notBefore
                  - note
                  - isAutomatic
                  - lines
                  - carrier
                  - trackingNumber
                  - trackingUrl
                  - requestedAt
                  - dispatchedAt
                  - list
                  - dueOn
                  - isOverdue
                  - revision
                  - otherDeliveryIds
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `gift_not_found`: There is no such gift."
          x-codes:
            - registry_not_found
            - gift_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not_enough_held`: The store holds fewer of these than were asked for. `place_unknown`: The store has not
            yet said where this gift is. `nothing_held`: The store holds no gifts for this list."
          x-codes:
            - not_enough_held
            - place_unknown
            - nothing_held
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/notes:
    post:
      operationId: addStaffNote
      tags:
        - Staff desk
      summary: Leave a note for colleagues
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 1000
              required:
                - text
            example:
              text: "Phoned: they are away until 20 June."
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  author:
                    type: string
                  text:
                    type: string
                  at:
                    type: string
                    format: date-time
                required:
                  - id
                  - author
                  - text
                  - at
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/sales:
    post:
      operationId: sellAtTill
      tags:
        - Staff desk
      summary: Record a sale at the till as a paid order of the store
      description: The same receipt, gifts and giver on the same day answer with the first sale. A sale that only resembles an
        earlier one is refused with `receipt_used`, whose `sales` the clerk must be shown.
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                lines:
                  minItems: 1
                  maxItems: 200
                  type: array
                  items:
                    $ref: "#/components/schemas/CartLine"
                giverName:
                  type: string
                  minLength: 1
                  maxLength: 100
                wishes:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                receipt:
                  type: string
                  minLength: 1
                  maxLength: 40
                takenAway:
                  description: The guest took the products with them.
                  type: boolean
                expectedTotalCents:
                  description: What the clerk was shown. Any other total is refused.
                  type: integer
                otherThanOrderIds:
                  description: The orders of `receipt_used`, once the clerk has said that this sale is none of them.
                  maxItems: 1000
                  type: array
                  items:
                    type: integer
              required:
                - lines
                - giverName
                - receipt
            example:
              lines:
                - itemId: x2m9k0t7c5ewr1v8hq3nza
                  quantity: 1
              giverName: Θεία Μαρία
              receipt: A-1042
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sale"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `registry_suspended`: The shop has suspended
            this registry. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `item_not_found`: This gift is not on the list."
          x-codes:
            - registry_not_found
            - item_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`registry_closed`: This registry no longer takes gifts. `product_unavailable`: The product is not
            available. `not_enough_left`: Less is left than was asked for. `shop_address_missing`: The shop has not
            given the address at which it takes gifts. `online_only`: The store takes no order for this gift from a
            till. `price_changed`: A price has changed since the cart was shown. `receipt_used`: This may be a sale that
            was entered already; the clerk must say. `receipt_refunded`: The sale with this receipt was refunded.
            `checkout_in_progress`: The same checkout is still being made. `store_refused`: The store did not accept the
            cart."
          x-codes:
            - registry_closed
            - product_unavailable
            - not_enough_left
            - shop_address_missing
            - online_only
            - price_changed
            - receipt_used
            - receipt_refunded
            - checkout_in_progress
            - store_refused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`selling_paused`: The site takes no payments for the moment. `store_unavailable`: The store cannot be
            reached, or is busy."
          x-codes:
            - selling_paused
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/deliveries:
    get:
      operationId: listDeliveryQueue
      tags:
        - Staff desk
      summary: Deliveries that have not left, by their first possible day, so overdue ones come first
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/StaffDelivery"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/deliveries/{deliveryId}:
    get:
      operationId: getDeliveryAsStaff
      tags:
        - Staff desk
      summary: One delivery, for its pick list and packing slip
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffDelivery"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`delivery_not_found`: There is no such delivery."
          x-codes:
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: changeDeliveryAsStaff
      tags:
        - Staff desk
      summary: Change a delivery for an owner, who is mailed
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                method:
                  type: string
                  enum:
                    - address
                    - pickup
                lines:
                  description: Without it, all that is held.
                  minItems: 1
                  maxItems: 3000
                  type: array
                  items:
                    type: object
                    properties:
                      giftId:
                        type: string
                        minLength: 1
                        maxLength: 100
                      quantity:
                        type: integer
                        minimum: 1
                        maximum: 999
                    required:
                      - giftId
                      - quantity
                notBefore:
                  description: The first possible day.
                  anyOf:
                    - type: string
                      format: date
                    - type: "null"
                note:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 500
                    - type: "null"
                to:
                  description: One of the list's stored addresses. Staff can give no other.
                  type: string
                  enum:
                    - gifts
                    - equipment
                    - home
              required:
                - method
              additionalProperties: false
            example:
              method: pickup
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffDelivery"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`delivery_not_found`: There is no such delivery. `gift_not_found`: There is no such gift."
          x-codes:
            - delivery_not_found
            - gift_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`delivery_closed`: This delivery has been dispatched or cancelled. `not_enough_held`: The store holds
            fewer of these than were asked for. `place_unknown`: The store has not yet said where this gift is."
          x-codes:
            - delivery_closed
            - not_enough_held
            - place_unknown
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: cancelDeliveryAsStaff
      tags:
        - Staff desk
      summary: Cancel a delivery for an owner, who is mailed
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`delivery_not_found`: There is no such delivery."
          x-codes:
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`delivery_closed`: This delivery has been dispatched or cancelled."
          x-codes:
            - delivery_closed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/deliveries/{deliveryId}/prepare:
    post:
      operationId: prepareDelivery
      tags:
        - Staff desk
      summary: Start on a delivery, so that its owner can no longer change it
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffDelivery"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `origin_refused`: A cookie request that
            changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`delivery_not_found`: There is no such delivery."
          x-codes:
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`delivery_closed`: This delivery has been dispatched or cancelled."
          x-codes:
            - delivery_closed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/deliveries/{deliveryId}/dispatch:
    post:
      operationId: dispatchDelivery
      tags:
        - Staff desk
      summary: Record that a delivery was sent or handed over
      x-access: staff
      security:
        - bearer: []
        - session: []
      parameters:
        - name: deliveryId
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                carrier:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 60
                    - type: "null"
                trackingNumber:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 50
                    - type: "null"
                revision:
                  description: Of the delivery as the clerk packed it. If its gifts or its address have changed since, nothing is
                    dispatched.
                  type: string
            example:
              carrier: ACS
              trackingNumber: "7400123456"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffDelivery"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `second_factor_required`: Pass the second factor first.
            `own_registry`: Nobody acts as staff on a list that they own. `registry_suspended`: The shop has suspended
            this registry. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - second_factor_required
            - own_registry
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`delivery_not_found`: There is no such delivery."
          x-codes:
            - delivery_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`delivery_closed`: This delivery has been dispatched or cancelled. `delivery_not_due`: The owner asked for
            this delivery not to leave yet. `delivery_changed`: The delivery has changed since it was packed."
          x-codes:
            - delivery_closed
            - delivery_not_due
            - delivery_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`catching_up`: The orders that the site has missed are still being read."
          x-codes:
            - catching_up
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/settings:
    get:
      operationId: getSettings
      tags:
        - Settings
      summary: The shop's settings
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeSettings
      tags:
        - Settings
      summary: Change some settings, on every server
      description: All of them change or none does. With `If-Match`, it is refused only if one of these same settings has
        changed since that `revision`.
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: if-match
          in: header
          required: false
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                siteName:
                  type: string
                  minLength: 1
                  maxLength: 60
                logoUrl:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: A `url` that `POST /staff/settings/pictures` has answered with.
                iconUrl:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: A `url` that `POST /staff/settings/pictures` has answered with.
                primaryColor:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 20
                    - type: "null"
                accentColor:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 20
                    - type: "null"
                address:
                  type: object
                  properties:
                    address:
                      type: string
                      minLength: 4
                      maxLength: 120
                    city:
                      type: string
                      minLength: 3
                      maxLength: 42
                    region:
                      anyOf:
                        - type: string
                          minLength: 0
                          maxLength: 60
                        - type: "null"
                    zip:
                      type: string
                      minLength: 3
                      maxLength: 12
                    country:
                      type: string
                      description: An ISO 3166-1 code, such as `GR`.
                    phone:
                      type: string
                      minLength: 3
                      maxLength: 40
                  required:
                    - address
                    - city
                    - zip
                    - country
                    - phone
                contactEmail:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 254
                    - type: "null"
                contactPhone:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 40
                    - type: "null"
                contactAddress:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 200
                    - type: "null"
                facebookUrl:
                  description: An http or https address. Without a scheme it is taken as https.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                instagramUrl:
                  description: An http or https address. Without a scheme it is taken as https.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                pinterestUrl:
                  description: An http or https address. Without a scheme it is taken as https.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                tiktokUrl:
                  description: An http or https address. Without a scheme it is taken as https.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                youtubeUrl:
                  description: An http or https address. Without a scheme it is taken as https.
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 2000
                    - type: "null"
                headlineEn:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 90
                    - type: "null"
                headlineEl:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 90
                    - type: "null"
                photoUrl:
                  anyOf:
                    - type: string
                      maxLength: 100
                    - type: "null"
                  description: A `url` that `POST /staff/settings/pictures` has answered with.
                featuredProductIds:
                  maxItems: 8
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                defaultLanguage:
                  type: string
                  enum:
                    - en
                    - el
                  description: Of pages. The facade answers in English unless `lang` says otherwise.
                registryTypes:
                  description: Those that a new list can have.
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: string
                    enum:
                      - wedding
                      - baptism
                      - baby-shower
                      - birthday
                      - student-life
                      - lets-event
                      - other
                      - group-activity
                discountPercent:
                  type: integer
                  minimum: 0
                  maximum: 90
                  description: For completing a list. 0 is none.
                discountMaxValueCents:
                  type: integer
                  minimum: 0
                  maximum: 100000000
                discountMinReceivedCents:
                  type: integer
                  minimum: 0
                  maximum: 100000000
                exchanges:
                  type: boolean
                outsideGifts:
                  type: boolean
                bankTransfers:
                  type: boolean
                channelEn:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                channelEl:
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                bulkyCategoryIds:
                  maxItems: 200
                  type: array
                  items:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                tagManagerId:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 30
                    - type: "null"
                googleAds:
                  type: boolean
                pixelId:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 30
                    - type: "null"
              additionalProperties: false
            example:
              siteName: Λίστες Δώρων
              defaultLanguage: el
              primaryColor: "#204020"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "412":
          description: "`edit_conflict`: Someone changed this since it was read."
          x-codes:
            - edit_conflict
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/settings/history:
    get:
      operationId: listSettingChanges
      tags:
        - Settings
      summary: Who changed which setting, newest first
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: cursor
          in: query
          required: false
          schema:
            type: string
            maxLength: 1000
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/SettingChange"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/settings/pictures:
    post:
      operationId: uploadSitePicture
      tags:
        - Settings
      summary: Upload a logo, an icon or a photograph, which is drawn anew and shown once a setting names it
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: use
          in: query
          required: false
          schema:
            default: logo
            type: string
            enum:
              - logo
              - icon
              - photo
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        description: The file itself, at most 6291456 bytes.
        content:
          image/jpeg: {}
          image/png: {}
          image/webp: {}
          image/heic: {}
          image/heif: {}
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  url:
                    type: string
                required:
                  - url
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_heavy`: Reading this file takes more time or memory than is allowed. `too_large`: The request is too
            large."
          x-codes:
            - too_heavy
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`not_an_image`: The file is not a JPEG, PNG, WebP or HEIC picture. `too_many_pixels`: The picture has more
            than 64 million pixels, 25 million if it is HEIC, or 20 million if it is progressive or WebP.
            `invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - not_an_image
            - too_many_pixels
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read."
          x-codes:
            - server_busy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /setup:
    post:
      operationId: createFirstManager
      tags:
        - Settings
      summary: Make the first manager's account with the server's one-time link, and sign in
      x-access: public
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The end of the link that the server printed.
                firstName:
                  type: string
                  minLength: 1
                  maxLength: 50
                lastName:
                  type: string
                  minLength: 1
                  maxLength: 50
                email:
                  type: string
                  minLength: 3
                  maxLength: 254
                password:
                  type: string
                  minLength: 6
                  maxLength: 48
              required:
                - token
                - firstName
                - lastName
                - email
                - password
            example:
              token: from-the-link
              firstName: Ελένη
              lastName: Δοκιμή
              email: owner@example.com
              password: a long phrase of your own
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`email_taken`: An account with this e-mail address exists."
          x-codes:
            - email_taken
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`setup_link_gone`: This set-up link has been used, has expired or has been replaced."
          x-codes:
            - setup_link_gone
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/go-live:
    get:
      operationId: getGoLive
      tags:
        - Settings
      summary: How far going live has come
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GoLive"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeGoLive
      tags:
        - Settings
      summary: Tick or untick what only a person can try, or open the site
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                ticks:
                  type: object
                  propertyNames:
                    type: string
                    enum:
                      - billing
                      - cashOnDelivery
                      - greekCheckout
                      - storeMails
                      - erp
                      - pages
                      - mailArrives
                      - backups
                      - paidGift
                      - spentCard
                      - refund
                  additionalProperties:
                    type: boolean
                isOpen:
                  type: boolean
                  const: true
            example:
              ticks:
                paidGift: true
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GoLive"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/channels:
    get:
      operationId: listChannels
      tags:
        - Settings
      summary: The store's storefronts, if its API account may list them
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        name:
                          type: string
                      required:
                        - id
                        - name
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/go-live/store-setup:
    post:
      operationId: setUpStore
      tags:
        - Settings
      summary: Make or mend what Doro needs at the store
      description: It is safe to repeat. The answer says what could not be done.
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Finding"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency_key_reused`: This Idempotency-Key was used for another request."
          x-codes:
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`selling_paused`: The site takes no payments for the moment."
          x-codes:
            - selling_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/go-live/checks:
    post:
      operationId: runChecks
      tags:
        - Settings
      summary: Try the store, the mail server and the settings, without paying
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Finding"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency_key_reused`: This Idempotency-Key was used for another request."
          x-codes:
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`selling_paused`: The site takes no payments for the moment."
          x-codes:
            - selling_paused
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/go-live/test-mail:
    post:
      operationId: sendTestMail
      tags:
        - Settings
      summary: Mail the caller at once, and say what the mail server answered
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Finding"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`idempotency_key_reused`: This Idempotency-Key was used for another request."
          x-codes:
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/till-days:
    get:
      operationId: listTillDays
      tags:
        - Management
      summary: Sales at the till that no manager has ticked off, by day
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/TillDay"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/till-days/{day}/check:
    post:
      operationId: checkTillSales
      tags:
        - Management
      summary: Tick a day's sales off against the till's receipts, which frees their money
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: day
          in: path
          required: true
          schema:
            type: string
            format: date
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                saleIds:
                  description: Without it, all of the day's, except those on the caller's own lists.
                  maxItems: 2000
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
            example: {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  checked:
                    type: integer
                required:
                  - checked
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `own_sale`: Another manager must check a sale that you entered. `origin_refused`: A cookie request
            that changes something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - own_sale
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/orders/{orderId}:
    get:
      operationId: previewAttachment
      tags:
        - Management
      summary: What attaching a store order would credit
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: orderId
          in: path
          required: true
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attachment"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `order_not_found`: The store has no such order."
          x-codes:
            - registry_not_found
            - order_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`order_attached`: This order belongs to a list already."
          x-codes:
            - order_attached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: attachOrder
      tags:
        - Management
      summary: Attach a store order that was placed without the list
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: orderId
          in: path
          required: true
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Attachment"
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry. `order_not_found`: The store has no such order."
          x-codes:
            - registry_not_found
            - order_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`order_attached`: This order belongs to a list already. `order_unmatched`: Nothing in this order is on
            that list."
          x-codes:
            - order_attached
            - order_unmatched
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/alerts:
    get:
      operationId: listAlerts
      tags:
        - Management
      summary: "What needs a person: the oldest 100"
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Alert"
                  nextCursor:
                    type:
                      - string
                      - "null"
                  total:
                    type: integer
                required:
                  - items
                  - nextCursor
                  - total
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/alerts/remedy:
    post:
      operationId: remedyAlert
      tags:
        - Management
      summary: Apply one of an alert's remedies
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  type: string
                  minLength: 1
                  maxLength: 200
                remedy:
                  type: string
                  enum:
                    - resync
                    - refunded
                    - writeOff
                    - resendConfirmation
                    - retryJobs
                    - heldGone
                    - heldHere
                    - contact
                    - resume
                    - mailOwners
                    - dismiss
                amountCents:
                  description: "For `refunded`: all that went back. For `writeOff`: what the manager was shown."
                  type: integer
                  minimum: 0
                  maximum: 100000000
                reason:
                  description: Needed for `writeOff`.
                  type: string
                  minLength: 1
                  maxLength: 1000
                email:
                  description: For `contact`, with `name`.
                  type: string
                  minLength: 3
                  maxLength: 254
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
              required:
                - key
                - remedy
            example:
              key: refund-unrecorded:1042
              remedy: refunded
              amountCents: 1250
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  isSettled:
                    type: boolean
                    description: False while its cause is still there.
                required:
                  - isSettled
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `manager_too_new`: A manager appointed by a colleague after the alert was raised cannot do this.
            `origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - manager_too_new
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`alert_not_found`: There is no such open alert. `order_not_found`: The store has no such order."
          x-codes:
            - alert_not_found
            - order_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`owner_reachable`: This list still has an owner. `contact_is_staff`: A list's gifts cannot go to a member
            of staff. `second_manager_needed`: Another manager must give the same address. `amount_changed`: The amount
            is no longer the one that was shown."
          x-codes:
            - owner_reachable
            - contact_is_staff
            - second_manager_needed
            - amount_changed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`store_unavailable`: The store cannot be reached, or is busy."
          x-codes:
            - store_unavailable
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /registries/{id}/reports:
    post:
      operationId: reportAbuse
      tags:
        - Management
      summary: Report a list to the shop
      x-access: viewer
      security:
        - {}
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  enum:
                    - fraud
                    - impersonation
                    - offensive
                    - other
                details:
                  anyOf:
                    - type: string
                      minLength: 0
                      maxLength: 1000
                    - type: "null"
              required:
                - reason
            example:
              reason: impersonation
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`registry_private`: This registry is private. `registry_suspended`: The shop has suspended this registry.
            `origin_refused`: A cookie request that changes something must come from this site. `key_read_only`: This
            key only reads its own registry."
          x-codes:
            - registry_private
            - registry_suspended
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/abuse:
    get:
      operationId: listReportedLists
      tags:
        - Management
      summary: Lists that are reported or suspended
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/ReportedList"
                  nextCursor:
                    type:
                      - string
                      - "null"
                required:
                  - items
                  - nextCursor
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/reports:
    delete:
      operationId: dismissReports
      tags:
        - Management
      summary: Close a list's reports and leave it as it is
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/suspend:
    post:
      operationId: suspendList
      tags:
        - Management
      summary: Shut a list to guests and owners; the owners are mailed the reason
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
              required:
                - reason
            example:
              reason: The people named on it say that it is not theirs.
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/registries/{id}/restore:
    post:
      operationId: restoreList
      tags:
        - Management
      summary: Lift a suspension; the owners are mailed the reason
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
              required:
                - reason
            example:
              reason: The owners have shown who they are.
      responses:
        "204":
          description: Done.
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `own_registry`: Nobody acts as staff on a list that
            they own. `origin_refused`: A cookie request that changes something must come from this site.
            `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - own_registry
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`registry_not_found`: There is no such registry."
          x-codes:
            - registry_not_found
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/report:
    get:
      operationId: getMonthReport
      tags:
        - Management
      summary: A month's lists and sales, and what the shop owes
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: month
          in: query
          required: false
          description: "`YYYY-MM`, in Athens. Without it, the present month."
          schema:
            type: string
            pattern: ^20\d\d-(0[1-9]|1[0-2])$
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MonthReport"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/report/export:
    get:
      operationId: exportMonthReport
      tags:
        - Management
      summary: The same, as CSV for Excel
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: month
          in: query
          required: false
          description: "`YYYY-MM`, in Athens. Without it, the present month."
          schema:
            type: string
            pattern: ^20\d\d-(0[1-9]|1[0-2])$
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            text/csv: {}
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/report/workbook:
    get:
      operationId: getMonthWorkbook
      tags:
        - Management
      summary: "The accountant's workbook: every row behind the month's figures, with VAT"
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: month
          in: query
          required: false
          description: "`YYYY-MM`, in Athens. Without it, the present month."
          schema:
            type: string
            pattern: ^20\d\d-(0[1-9]|1[0-2])$
        - $ref: "#/components/parameters/lang"
      responses:
        "200":
          description: Done.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `key_read_only`: This key only reads its own
            registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid."
          x-codes:
            - invalid_input
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read. `month_too_heavy`: Reading the month's books took
            more time or memory than is allowed."
          x-codes:
            - server_busy
            - month_too_heavy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /staff/report/close:
    post:
      operationId: closeMonth
      tags:
        - Management
      summary: Close a finished month and all before it, for good
      description: What is found later enters the first open month as an adjustment. For a closed month, the answer is when it
        was closed.
      x-access: manager
      security:
        - bearer: []
        - session: []
      parameters:
        - name: idempotency-key
          in: header
          required: false
          description: A random value, such as a UUID, that makes a retry safe.
          schema:
            type: string
            maxLength: 200
        - $ref: "#/components/parameters/lang"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                month:
                  type: string
                  pattern: ^20\d\d-(0[1-9]|1[0-2])$
                  description: "`YYYY-MM`, in Athens."
              required:
                - month
            example:
              month: 2026-11
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  closedAt:
                    type: string
                    format: date-time
                required:
                  - closedAt
        "400":
          description: "`malformed_request`: The request could not be read."
          x-codes:
            - malformed_request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "401":
          description: "`sign_in_required`: Sign in first."
          x-codes:
            - sign_in_required
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "403":
          description: "`staff_only`: This is for the shop's staff. `manager_only`: This is for managers.
            `second_factor_required`: Pass the second factor first. `origin_refused`: A cookie request that changes
            something must come from this site. `key_read_only`: This key only reads its own registry."
          x-codes:
            - staff_only
            - manager_only
            - second_factor_required
            - origin_refused
            - key_read_only
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`month_not_over`: Only a month that has ended can be closed. `orders_unread`: The store's orders are still
            being read after a restore or a stop."
          x-codes:
            - month_not_over
            - orders_unread
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          description: "`too_large`: The request is too large."
          x-codes:
            - too_large
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "415":
          description: "`unsupported_media_type`: The body is not of a media type that this operation takes."
          x-codes:
            - unsupported_media_type
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid_input`: Some fields are not valid. `idempotency_key_reused`: This Idempotency-Key was used for
            another request."
          x-codes:
            - invalid_input
            - idempotency_key_reused
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`rate_limited`: Too many requests."
          x-codes:
            - rate_limited
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          description: "`internal_error`: Something went wrong on the server."
          x-codes:
            - internal_error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "503":
          description: "`server_busy`: Too many files are waiting to be read. `month_too_heavy`: Reading the month's books took
            more time or memory than is allowed."
          x-codes:
            - server_busy
            - month_too_heavy
          headers:
            Retry-After:
              $ref: "#/components/headers/RetryAfter"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
components:
  schemas:
    Site:
      type: object
      properties:
        name:
          type: string
        version:
          type: string
        isDemo:
          type: boolean
        holdingAvailable:
          type: boolean
          description: Whether the shop has an address for gifts, without which guests can give only money.
        outsideGifts:
          type: boolean
          description: Whether lists can have gifts that the shop does not sell.
        bankTransfers:
          type: boolean
          description: Whether owners can give guests their bank account.
        sampleRegistryId:
          type:
            - string
            - "null"
        logoUrl:
          type:
            - string
            - "null"
        defaultLanguage:
          type: string
          enum:
            - en
            - el
          description: Of pages, for a visitor who has chosen none.
        registryTypes:
          type: array
          items:
            type: string
            enum:
              - wedding
              - baptism
              - baby-shower
              - birthday
              - student-life
              - lets-event
              - other
              - group-activity
          description: Those that a new list can have.
        contact:
          type: object
          properties:
            email:
              type:
                - string
                - "null"
            phone:
              type:
                - string
                - "null"
            address:
              type:
                - string
                - "null"
          required:
            - email
            - phone
            - address
        social:
          type: array
          items:
            type: object
            properties:
              network:
                type: string
              url:
                type: string
            required:
              - network
              - url
        tracking:
          type: object
          properties:
            tagManagerId:
              type:
                - string
                - "null"
            googleAds:
              description: The tag manager's id again, if it also measures ads.
              type:
                - string
                - "null"
            pixelId:
              type:
                - string
                - "null"
            chatScriptUrl:
              type:
                - string
                - "null"
          required:
            - tagManagerId
            - googleAds
            - pixelId
            - chatScriptUrl
          description: Each may be loaded only after consent.
      required:
        - name
        - version
        - isDemo
        - holdingAvailable
        - outsideGifts
        - bankTransfers
        - sampleRegistryId
        - logoUrl
        - defaultLanguage
        - registryTypes
        - contact
        - social
        - tracking
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          enum:
            - malformed_request
            - sign_in_required
            - credentials_wrong
            - origin_refused
            - email_unconfirmed
            - founder_only
            - invited_address_differs
            - registry_private
            - registry_suspended
            - key_read_only
            - not_found
            - registry_not_found
            - item_not_found
            - product_not_found
            - checkout_not_found
            - card_not_found
            - gift_not_found
            - owner_not_found
            - key_not_found
            - guest_not_found
            - invitation_not_found
            - email_taken
            - registry_limit
            - owner_limit
            - slug_limit
            - key_limit
            - reply_deadline_passed
            - date_undecided
            - guest_limit
            - private_not_shared
            - sms_unavailable
            - item_in_use
            - item_listed_twice
            - outside_gifts_off
            - promise_limit
            - promise_received
            - direct_gift_limit
            - transfers_off
            - session_required
            - item_limit
            - registry_closed
            - product_unavailable
            - not_enough_left
            - online_only
            - store_refused
            - shop_address_missing
            - mail_paused
            - catching_up
            - selling_paused
            - checkout_in_progress
            - payment_under_way
            - checkout_gone
            - checkout_already_paid
            - price_changed
            - nothing_to_collect
            - card_not_issued
            - card_refused
            - delivery_not_found
            - not_enough_held
            - nothing_held
            - place_unknown
            - delivery_started
            - delivery_closed
            - delivery_not_due
            - owner_reachable
            - staff_only
            - manager_only
            - second_factor_required
            - second_factor_set
            - one_time_code_wrong
            - account_unknown
            - account_unconfirmed
            - own_role
            - own_registry
            - receipt_used
            - delivery_changed
            - order_not_found
            - order_attached
            - order_unmatched
            - alert_not_found
            - contact_is_staff
            - manager_too_new
            - own_sale
            - receipt_refunded
            - second_manager_needed
            - month_not_over
            - orders_unread
            - month_too_heavy
            - server_busy
            - too_heavy
            - exchanges_off
            - exchange_waits
            - amount_changed
            - setup_link_gone
            - edit_conflict
            - too_large
            - unsupported_media_type
            - invalid_input
            - not_an_image
            - too_many_pixels
            - recipients_refused
            - file_unreadable
            - file_unclosed_quote
            - file_old_excel
            - file_empty
            - too_many_rows
            - code_invalid
            - code_wrong
            - code_expired
            - code_tried_out
            - sign_up_gone
            - too_many_codes
            - idempotency_key_reused
            - rate_limited
            - quota_reached
            - internal_error
            - store_unavailable
        errors:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
              code:
                type: string
                enum:
                  - required
                  - invalid
                  - too_short
                  - too_long
                  - too_small
                  - too_big
                  - special
                  - invalid_email
                  - invalid_phone
                  - invalid_postcode
                  - invalid_date
                  - six_digits
                  - before_event
                  - in_the_past
                  - terms_required
                  - consent_required
                  - password_common
                  - password_wrong
                  - slug_taken
                  - already_owner
                  - guest_exists
                  - options_required
                  - no_such_variant
                  - wrong_kind
                  - below_purchased
                  - below_funded
                  - invalid_link
                  - invalid_iban
                  - invalid_color
                  - color_too_light
                  - locked
                  - not_offered
                  - iban_in_text
              limit:
                type: integer
            required:
              - field
              - code
        itemId:
          description: The gift that a cart or checkout problem is about.
          type: string
        productId:
          type: integer
        remaining:
          description: Units left, with `not_enough_left` on a product; messages left, with `quota_reached`.
          type: integer
        remainingCents:
          description: The amount left, with `not_enough_left` on a money gift.
          type: integer
        shortage:
          type: string
          enum:
            - held
            - given
            - receivedElsewhere
            - closed
          description: "Why less is left than was asked for: another guest is paying, it has been given, the owner has it already,
            or the owner has collected it."
        checkoutId:
          description: With `checkout_already_paid`, `checkout_gone` and `payment_under_way`.
          type: string
        sales:
          description: "With `receipt_used`: the earlier sales that this one may be."
          type: array
          items:
            type: object
            properties:
              orderId:
                type: integer
              receipt:
                type: string
              giverName:
                type:
                  - string
                  - "null"
              totalCents:
                type: integer
              soldAt:
                type: string
                format: date-time
            required:
              - orderId
              - receipt
              - giverName
              - totalCents
              - soldAt
        retryAfter:
          description: "With `store_unavailable` when the store's quota is the cause: the seconds of `Retry-After`."
          type: integer
        placeInLine:
          description: It counts from 1, and is kept for the same request if that comes again after `retryAfter`.
          type: integer
        rejected:
          description: With `recipients_refused`.
          type: array
          items:
            type: string
        row:
          description: With `file_unclosed_quote`.
          type: integer
        requestId:
          type: string
      required:
        - type
        - title
        - status
        - code
    Product:
      type: object
      properties:
        id:
          type: integer
        sku:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
            - Physical
            - Digital
        url:
          type: string
          description: The product's path at the store.
        brandName:
          type:
            - string
            - "null"
        primaryImage:
          type:
            - string
            - "null"
        priceCents:
          type: integer
          description: With tax.
        maxPriceCents:
          type: integer
          description: The price of the dearest variant.
        regularPriceCents:
          description: The price before a running sale.
          type:
            - integer
            - "null"
        requiresOptions:
          type: boolean
        isVirtual:
          type: boolean
          description: "Nothing to ship: travel or an experience, given as store credit."
        inStock:
          type: boolean
      required:
        - id
        - sku
        - name
        - type
        - url
        - brandName
        - primaryImage
        - priceCents
        - maxPriceCents
        - regularPriceCents
        - requiresOptions
        - isVirtual
        - inStock
    Account:
      type: object
      properties:
        id:
          type: string
        firstName:
          type: string
        lastName:
          type: string
        email:
          type: string
        phone:
          type:
            - string
            - "null"
        language:
          type: string
          enum:
            - en
            - el
        giftMails:
          type: string
          enum:
            - each
            - daily
          description: A mail for each paid gift, or one each morning with all of them.
        marketing:
          type: boolean
          description: The shop may contact them with offers, by e-mail or phone.
        emailConfirmed:
          type: boolean
        staffRole:
          anyOf:
            - type: string
              enum:
                - desk
                - manager
            - type: "null"
        pendingEmail:
          description: A new address that has not been confirmed yet.
          type:
            - string
            - "null"
      required:
        - id
        - firstName
        - lastName
        - email
        - phone
        - language
        - giftMails
        - marketing
        - emailConfirmed
        - staffRole
        - pendingEmail
    ProductDetails:
      type: object
      properties:
        id:
          type: integer
        sku:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
            - Physical
            - Digital
        url:
          type: string
          description: The product's path at the store.
        brandName:
          type:
            - string
            - "null"
        primaryImage:
          type:
            - string
            - "null"
        priceCents:
          type: integer
          description: With tax.
        maxPriceCents:
          type: integer
          description: The price of the dearest variant.
        regularPriceCents:
          description: The price before a running sale.
          type:
            - integer
            - "null"
        requiresOptions:
          type: boolean
        isVirtual:
          type: boolean
          description: "Nothing to ship: travel or an experience, given as store credit."
        inStock:
          type: boolean
        storeUrl:
          description: The product's page on the store's own site.
          type:
            - string
            - "null"
        description:
          type: string
          description: Sanitised HTML.
        images:
          type: array
          items:
            type: string
        options:
          type: array
          items:
            $ref: "#/components/schemas/ProductOption"
        variants:
          type: array
          items:
            $ref: "#/components/schemas/Variant"
      required:
        - id
        - sku
        - name
        - type
        - url
        - brandName
        - primaryImage
        - priceCents
        - maxPriceCents
        - regularPriceCents
        - requiresOptions
        - isVirtual
        - inStock
        - storeUrl
        - description
        - images
        - options
        - variants
    ProductOption:
      type: object
      properties:
        id:
          type: integer
        displayName:
          type: string
        type:
          type: string
          enum:
            - choice
            - checkbox
            - text
            - unsupported
          description: A checkbox's first value is ticked and its second is unticked.
        isRequired:
          type: boolean
        isVariantOption:
          type: boolean
        isPickList:
          type: boolean
          description: Each of its values is another product.
        checkedByDefault:
          type: boolean
        maxLength:
          type:
            - integer
            - "null"
        values:
          type: array
          items:
            type: object
            properties:
              id:
                type: integer
              label:
                type: string
              isDefault:
                type: boolean
              hexColors:
                type: array
                items:
                  type: string
              image:
                type:
                  - string
                  - "null"
            required:
              - id
              - label
              - isDefault
              - hexColors
              - image
      required:
        - id
        - displayName
        - type
        - isRequired
        - isVariantOption
        - isPickList
        - checkedByDefault
        - maxLength
        - values
    Variant:
      type: object
      properties:
        id:
          type: integer
        sku:
          type: string
        priceCents:
          type: integer
        regularPriceCents:
          type:
            - integer
            - "null"
        inStock:
          type: boolean
        image:
          type:
            - string
            - "null"
        options:
          type: array
          items:
            type: object
            properties:
              optionId:
                type: integer
              valueId:
                type: integer
            required:
              - optionId
              - valueId
      required:
        - id
        - sku
        - priceCents
        - regularPriceCents
        - inStock
        - image
        - options
    Category:
      type: object
      properties:
        id:
          type: integer
        entityId:
          type: integer
          description: The store's name for `id`.
        name:
          type: string
        path:
          type: string
        slug:
          type: string
        children:
          type: array
          items:
            $ref: "#/components/schemas/Category"
      required:
        - id
        - entityId
        - name
        - path
        - slug
        - children
    Brand:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
        - id
        - name
    NavigationPage:
      type: object
      properties:
        id:
          type: integer
        parentId:
          type:
            - integer
            - "null"
        name:
          type: string
        path:
          type: string
      required:
        - id
        - parentId
        - name
        - path
    Collection:
      type: object
      properties:
        id:
          type: integer
          description: The id of the store's category.
        name:
          type: string
        eventType:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        products:
          type: array
          items:
            $ref: "#/components/schemas/Product"
          description: The first 50, featured ones first.
      required:
        - id
        - name
        - eventType
        - products
    ContentPage:
      type: object
      properties:
        kind:
          type: string
          enum:
            - page
            - post
            - blog
            - category
            - product
        path:
          type: string
          description: The store's own spelling of the path.
        title:
          type: string
        description:
          type: string
          description: Plain text.
        html:
          type: string
          description: Sanitised HTML.
        image:
          type:
            - string
            - "null"
        publishedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        categoryId:
          type:
            - integer
            - "null"
        productId:
          type:
            - integer
            - "null"
        eventType:
          anyOf:
            - type: string
              enum:
                - wedding
                - baptism
                - baby-shower
                - birthday
                - student-life
                - lets-event
                - other
                - group-activity
            - type: "null"
          description: Set on an event's landing page.
        children:
          type: array
          items:
            $ref: "#/components/schemas/Link"
          description: Its sub-pages or subcategories.
      required:
        - kind
        - path
        - title
        - description
        - html
        - image
        - publishedAt
        - categoryId
        - productId
        - eventType
        - children
    Link:
      type: object
      properties:
        name:
          type: string
        path:
          type: string
      required:
        - name
        - path
    Post:
      type: object
      properties:
        path:
          type: string
        title:
          type: string
        description:
          type: string
        image:
          type:
            - string
            - "null"
        publishedAt:
          type: string
          format: date-time
      required:
        - path
        - title
        - description
        - image
        - publishedAt
    Menu:
      type: object
      properties:
        main:
          type: array
          items:
            $ref: "#/components/schemas/MenuItem"
        footer:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              links:
                type: array
                items:
                  $ref: "#/components/schemas/Link"
            required:
              - name
              - links
        pages:
          type: array
          items:
            type: string
          description: Those of the well-known content paths that the store has.
      required:
        - main
        - footer
        - pages
    MenuItem:
      type: object
      properties:
        name:
          type: string
        path:
          type: string
        children:
          type: array
          items:
            $ref: "#/components/schemas/Link"
          description: At most 20.
        hasMore:
          type: boolean
          description: Whether the item's own page lists further children.
      required:
        - name
        - path
        - children
        - hasMore
    Registry:
      type: object
      properties:
        id:
          type: string
        slug:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        ownerName:
          type: string
        ownerSurname:
          type: string
        partnerName:
          type:
            - string
            - "null"
        partnerSurname:
          type:
            - string
            - "null"
        message:
          type:
            - string
            - "null"
        welcomeText:
          type:
            - string
            - "null"
        welcomeTranslation:
          type: string
        welcomeByLanguage:
          description: "Where there is a translation: the welcome to show to a reader of each language."
          type: object
          propertyNames:
            type: string
            enum:
              - en
              - el
          additionalProperties:
            type: string
          required:
            - en
            - el
        thumbnail:
          description: The path, on this host, of a 120 × 120 JPEG.
          type:
            - string
            - "null"
        photo:
          description: The path of the same picture, uncropped, at most 1,600 pixels a side.
          type:
            - string
            - "null"
        photoFocus:
          type: object
          properties:
            x:
              type: integer
            y:
              type: integer
          required:
            - x
            - y
          description: The point that every crop keeps, in per cent from the left and from the top.
        theme:
          type: string
          description: One of classic, aegean, olive, sunset, linen. More may come.
        guestCount:
          type: integer
        eventDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
        endDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
          description: The last day, in Athens, on which guests can buy.
        privacy:
          type: string
          enum:
            - public
            - shareable
            - private
        searchable:
          type: boolean
        status:
          type: string
          enum:
            - open
            - closed
        delivery:
          anyOf:
            - type: string
              enum:
                - address
                - hold
            - type: "null"
        takesMoney:
          type: boolean
          description: Guests can give money even if no gift card or fund is listed.
        takesTransfers:
          type: boolean
          description: Its owners have a bank account for guests. The shop must allow them too.
        moneyAmountsCents:
          type: array
          items:
            type: integer
          description: The amounts that guests are offered, smallest first.
        isOwner:
          type: boolean
        showsProgramme:
          description: Whether `/programme` has parts for visitors.
          type: boolean
        suspended:
          description: True in `/me/registries` while the shop has suspended it.
          type: boolean
        listNumber:
          description: For owners, and for guests while it is open. The shop's staff find the list by it, and it opens nothing.
          type: integer
        homeAddress:
          description: For owners only, like the other addresses.
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
        giftsAddress:
          description: Null means the home address.
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
        equipmentAddress:
          description: For bulky goods. Null means the home address.
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
        revision:
          type: string
          description: Also sent as the ETag; put it in quotes in `If-Match`.
      required:
        - id
        - slug
        - name
        - type
        - ownerName
        - ownerSurname
        - partnerName
        - partnerSurname
        - message
        - welcomeText
        - thumbnail
        - photo
        - photoFocus
        - theme
        - guestCount
        - eventDate
        - endDate
        - privacy
        - searchable
        - status
        - delivery
        - takesMoney
        - takesTransfers
        - moneyAmountsCents
        - isOwner
        - revision
    Address:
      type: object
      properties:
        address:
          type: string
        city:
          type: string
        region:
          type:
            - string
            - "null"
        zip:
          type: string
        country:
          type: string
        phone:
          type: string
          description: E.164.
      required:
        - address
        - city
        - region
        - zip
        - country
        - phone
    FoundRegistry:
      type: object
      properties:
        id:
          type: string
        slug:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        ownerName:
          type: string
        ownerSurname:
          type: string
        partnerName:
          type:
            - string
            - "null"
        partnerSurname:
          type:
            - string
            - "null"
        eventDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
        thumbnail:
          description: The path, on this host, of a 120 × 120 JPEG.
          type:
            - string
            - "null"
        city:
          type:
            - string
            - "null"
      required:
        - id
        - slug
        - name
        - type
        - ownerName
        - ownerSurname
        - partnerName
        - partnerSurname
        - eventDate
        - thumbnail
        - city
    Owners:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              name:
                type: string
              email:
                type: string
              role:
                type: string
                enum:
                  - founder
                  - partner
            required:
              - id
              - name
              - email
              - role
        nextCursor:
          type:
            - string
            - "null"
        invitation:
          anyOf:
            - type: object
              properties:
                email:
                  type: string
                expiresAt:
                  type: string
                  format: date-time
              required:
                - email
                - expiresAt
            - type: "null"
      required:
        - items
        - nextCursor
        - invitation
    OwnerInvitation:
      type: object
      properties:
        registryName:
          type: string
        invitedBy:
          type: string
        email:
          type: string
      required:
        - registryName
        - invitedBy
        - email
    RegistryKey:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - name
        - createdAt
    Item:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - product
            - group
            - virtual
            - giftCard
            - fund
            - outside
        takes:
          type: string
          enum:
            - units
            - amount
            - promise
          description: Whether a cart line for it has a `quantity` or an `amountCents`. With `promise` it goes in no cart.
        isOpenEnded:
          type: boolean
          description: It never runs out, and `priceCents` is only a suggestion.
        isGroupGifting:
          type: boolean
        productId:
          type: integer
          description: 0 for a gift from elsewhere.
        variantId:
          type:
            - integer
            - "null"
        sku:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
            - Physical
            - Digital
        url:
          type: string
          description: The product's path at the store. For a gift from elsewhere, its whole link or nothing.
        brandName:
          type:
            - string
            - "null"
        primaryImage:
          type:
            - string
            - "null"
        selectedOptions:
          type: array
          items:
            $ref: "#/components/schemas/SelectedOption"
        priceCents:
          type: integer
          description: The unit price with tax; for a gift card, the owner's suggested amount.
        cataloguePriceCents:
          description: For owners, when the tax at the list's address makes `priceCents` differ from the catalogue's.
          type: integer
        priceBucket:
          type: string
          enum:
            - 0-50
            - 50-100
            - 100-150
            - 150+
        quantity:
          type: integer
        purchased:
          type: integer
          description: Includes `receivedElsewhere`.
        receivedElsewhere:
          type: integer
          description: Units that the owner has marked as received some other way.
        mostWanted:
          type: boolean
        note:
          description: From the owner, for guests.
          type:
            - string
            - "null"
        held:
          type: integer
          description: Units in other guests' running checkouts, or promised.
        available:
          type: integer
          description: Units that can be bought now.
        isDone:
          type: boolean
        availability:
          type: string
          enum:
            - open
            - held
            - promised
            - outOfStock
            - closed
            - gone
            - done
          description: It can be given now only if this is `open`.
        inStock:
          type: boolean
        hide:
          type: boolean
          description: The product has left the store. Only owners get such items.
        categoryId:
          description: "For owners: where to look for a replacement of a gift that is not on sale."
          type: integer
        topCategory:
          description: In a long list, the name of the store's top category that the gift is in. An open-ended gift has none, and
            none has while the store's categories are unknown.
          type: string
        stale:
          type: boolean
          description: The store could not be reached, so this is the last known price.
        targetCents:
          description: On money gifts. A gift card has no target, and a fund may pass its own.
          type:
            - integer
            - "null"
        fundedCents:
          type: integer
        heldCents:
          type: integer
        roomCents:
          description: What can still be given.
          type:
            - integer
            - "null"
        collected:
          description: A group gift that its owner has collected takes no more money.
          type: boolean
        minCents:
          description: The smallest amount that a guest can give now.
          type: integer
        maxCents:
          description: The largest.
          type: integer
        presetsCents:
          description: Amounts to offer a guest.
          type: array
          items:
            type: integer
        shareCents:
          description: In a Group Activity, the next person's equal share.
          type: integer
        liveTargetCents:
          description: For owners, when today's price differs from the frozen target. `adoptPrice` moves the target.
          type: integer
        canBecome:
          description: For owners, while nothing is paid or held.
          type: string
          enum:
            - product
            - group
        typedName:
          description: "For owners: a fund's names as they were saved. `name` above is in the reader's language."
          type: object
          properties:
            name:
              type: string
            translation:
              type:
                - string
                - "null"
          required:
            - name
            - translation
        revision:
          type: string
          description: Put it in quotes in `If-Match`.
      required:
        - id
        - kind
        - takes
        - isOpenEnded
        - isGroupGifting
        - productId
        - variantId
        - sku
        - name
        - type
        - url
        - brandName
        - primaryImage
        - selectedOptions
        - priceCents
        - priceBucket
        - quantity
        - purchased
        - receivedElsewhere
        - mostWanted
        - note
        - held
        - available
        - isDone
        - availability
        - inStock
        - hide
        - stale
        - revision
    SelectedOption:
      type: object
      properties:
        optionId:
          type: integer
        valueId:
          type:
            - integer
            - "null"
        name:
          type: string
        label:
          type: string
      required:
        - optionId
        - valueId
        - name
        - label
    OptionChoice:
      type: object
      properties:
        optionId:
          type: integer
          minimum: 1
          maximum: 2147483647
        valueId:
          type: integer
          minimum: 1
          maximum: 2147483647
        text:
          type: string
          minLength: 0
          maxLength: 250
      required:
        - optionId
    Statistics:
      type: object
      properties:
        added:
          $ref: "#/components/schemas/UnitCounts"
        purchased:
          $ref: "#/components/schemas/UnitCounts"
        available:
          $ref: "#/components/schemas/UnitCounts"
        giftItems:
          type: integer
          description: Gift cards and virtual products.
        groupGiftingItems:
          type: integer
        fundedCents:
          type: integer
          description: All that guests have given as money, less refunds.
      required:
        - added
        - purchased
        - available
        - giftItems
        - groupGiftingItems
        - fundedCents
    UnitCounts:
      type: object
      properties:
        total:
          type: integer
        buckets:
          type: object
          propertyNames:
            type: string
            enum:
              - 0-50
              - 50-100
              - 100-150
              - 150+
          additionalProperties:
            type: integer
          required:
            - 0-50
            - 50-100
            - 100-150
            - 150+
      required:
        - total
        - buckets
    Checklist:
      type: object
      properties:
        needs:
          type: array
          items:
            type: object
            properties:
              categoryId:
                type: integer
              name:
                type: string
              gifts:
                type: integer
            required:
              - categoryId
              - name
              - gifts
          description: The categories that the event type's first starter collection draws on.
        guestCount:
          type: integer
        bands:
          type: array
          items:
            type: object
            properties:
              bucket:
                type: string
                enum:
                  - 0-50
                  - 50-100
                  - 100-150
                  - 150+
              units:
                type: integer
                description: Given already, or on the list and in stock.
              suggestedUnits:
                type: integer
                description: Together they make one gift for every two guests.
            required:
              - bucket
              - units
              - suggestedUnits
        takesAnyAmount:
          type: boolean
          description: The list has a gift to which guests give money.
      required:
        - needs
        - guestCount
        - bands
        - takesAnyAmount
    LinkPreview:
      type: object
      properties:
        name:
          type:
            - string
            - "null"
        priceCents:
          description: Only a price that the page gives in euros.
          type:
            - integer
            - "null"
        picture:
          description: A data URL of Doro's own JPEG, to upload as the gift's picture.
          type:
            - string
            - "null"
      required:
        - name
        - priceCents
        - picture
    Giving:
      type: object
      properties:
        gift:
          anyOf:
            - $ref: "#/components/schemas/Item"
            - type: "null"
          description: The one that `itemId` names, unless it has left the list.
        description:
          description: Its product's, as sanitised HTML.
          type: string
        promisePath:
          description: The page of this visitor's own promise of it.
          type: string
        purposes:
          type: array
          items:
            type: object
            properties:
              itemId:
                description: Null for money that is for nothing in particular.
                type:
                  - string
                  - "null"
              name:
                type:
                  - string
                  - "null"
              note:
                type:
                  - string
                  - "null"
            required:
              - itemId
              - name
              - note
          description: What money can be given for now. It is empty if the list takes none.
        amounts:
          anyOf:
            - type: object
              properties:
                offeredCents:
                  type: array
                  items:
                    type: integer
                minCents:
                  type: integer
                maxCents:
                  type: integer
              required:
                - offeredCents
                - minCents
                - maxCents
            - type: "null"
          description: Null unless it is an amount that is given.
        takesTransfers:
          type: boolean
          description: Money can also go straight to the owners, by bank transfer.
        invitedAs:
          description: The guest's name, in a browser that has opened their personal invitation to this registry.
          type: string
      required:
        - gift
        - purposes
        - amounts
        - takesTransfers
    Cart:
      type: object
      properties:
        registryId:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 100
            - type: "null"
          description: Null for personal shopping.
        lines:
          maxItems: 200
          type: array
          items:
            $ref: "#/components/schemas/CartLine"
      required:
        - registryId
        - lines
    CartLine:
      type: object
      properties:
        itemId:
          description: Names the gift in a registry's cart.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 100
            - type: "null"
        productId:
          description: Names the product in personal shopping, with variant and options.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        variantId:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2147483647
            - type: "null"
        options:
          maxItems: 50
          type: array
          items:
            $ref: "#/components/schemas/OptionChoice"
        quantity:
          description: Units; on a group gift, the count of contributions.
          type: integer
          minimum: 1
          maximum: 999
        amountCents:
          description: The whole amount of a money gift.
          type: integer
          minimum: 1
          maximum: 100000000
        seenPriceCents:
          description: A product's unit price when the guest chose it, to be told of a change.
          type: integer
    PricedCart:
      type: object
      properties:
        registryId:
          type:
            - string
            - "null"
        registryName:
          type:
            - string
            - "null"
        registryClosed:
          type: boolean
        invitedAs:
          description: The guest's name, in a browser that has opened their personal invitation to this registry.
          type: string
        destination:
          anyOf:
            - type: string
              enum:
                - owner
                - store
                - guest
            - type: "null"
          description: "Where the cart's goods go: to the shop, which sends them on to the `owner` or keeps them in `store`, or in
            personal shopping to an address that the `guest` types. Null when nothing is shipped."
        lines:
          type: array
          items:
            $ref: "#/components/schemas/PricedLine"
        totalCents:
          type: integer
        stale:
          type: boolean
          description: The store could not be reached, so these are the last known prices.
        cartKey:
          description: The key to keep with these lines, in place of the one sent.
          type:
            - string
            - "null"
      required:
        - registryId
        - registryName
        - registryClosed
        - destination
        - lines
        - totalCents
        - stale
        - cartKey
    PricedLine:
      type: object
      properties:
        id:
          type: string
          description: Tells the lines of one cart apart.
        itemId:
          type:
            - string
            - "null"
        productId:
          type:
            - integer
            - "null"
        variantId:
          type:
            - integer
            - "null"
        options:
          maxItems: 50
          type: array
          items:
            $ref: "#/components/schemas/OptionChoice"
        kind:
          type: string
          enum:
            - product
            - group
            - virtual
            - giftCard
            - fund
            - outside
        takes:
          type: string
          enum:
            - units
            - amount
            - promise
          description: Whether a cart line for it has a `quantity` or an `amountCents`. With `promise` it goes in no cart.
        isOpenEnded:
          type: boolean
          description: It never runs out, and `priceCents` is only a suggestion.
        isGroupGifting:
          type: boolean
        sku:
          type: string
        name:
          type: string
        type:
          type: string
          enum:
            - Physical
            - Digital
        url:
          type: string
        primaryImage:
          type:
            - string
            - "null"
        selectedOptions:
          type: array
          items:
            $ref: "#/components/schemas/SelectedOption"
        quantity:
          type: integer
        amountCents:
          type: integer
        priceCents:
          type: integer
          description: The unit price; on a group gift, the average contribution, for display only.
        totalCents:
          type: integer
        previousPriceCents:
          description: The `seenPriceCents` that was sent, when the price is another now.
          type: integer
        remaining:
          description: The most units that this line can hold.
          type: integer
        minCents:
          description: The smallest amount that this line can hold.
          type: integer
        remainingCents:
          description: The largest.
          type: integer
        problem:
          anyOf:
            - type: string
              enum:
                - item_not_found
                - product_unavailable
                - not_enough_left
                - amount_too_small
                - amount_too_big
            - type: "null"
          description: Why checkout would refuse this line. With `item_not_found` the name is empty.
        shortage:
          type: string
          enum:
            - held
            - given
            - receivedElsewhere
            - closed
          description: "Why less is left than was asked for: another guest is paying, it has been given, the owner has it already,
            or the owner has collected it."
        cutFrom:
          description: The units or cents that putting gifts back came to, if the line was cut to what is left.
          type: integer
        isContested:
          description: Another guest may still pay for this without a hold. Both payments would be honoured.
          type: boolean
      required:
        - id
        - itemId
        - productId
        - variantId
        - kind
        - takes
        - isOpenEnded
        - isGroupGifting
        - sku
        - name
        - type
        - url
        - primaryImage
        - selectedOptions
        - quantity
        - priceCents
        - totalCents
        - problem
    CheckoutLinks:
      type: object
      properties:
        id:
          type: string
        cartUrl:
          type: string
        checkoutUrl:
          type: string
        totalCents:
          type: integer
        heldUntil:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: Null when nothing is held.
        unheldItemIds:
          type: array
          items:
            type: string
          description: Gifts that can be paid for but are not held, so that another guest may take them first.
        contestedItemIds:
          type: array
          items:
            type: string
          description: Gifts that another guest may still pay for without a hold. Both payments would be honoured.
      required:
        - id
        - cartUrl
        - checkoutUrl
        - totalCents
        - heldUntil
        - unheldItemIds
        - contestedItemIds
      description: Each URL works once. Do not store, log or prefetch them.
    Checkout:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
            - open
            - awaitingPayment
            - paid
            - refunded
            - cancelled
            - lapsed
            - replaced
            - givenUp
          description: Only `open` can be resumed. With the last five, nothing stands paid.
        registryId:
          type:
            - string
            - "null"
        registryName:
          type:
            - string
            - "null"
        totalCents:
          type: integer
        cart:
          description: What the store's cart holds of the list, to put back into a cart.
          $ref: "#/components/schemas/Cart"
        lines:
          type: array
          items:
            type: object
            properties:
              itemId:
                type:
                  - string
                  - "null"
              productId:
                type:
                  - integer
                  - "null"
              name:
                type: string
              primaryImage:
                type:
                  - string
                  - "null"
              selectedOptions:
                type: array
                items:
                  $ref: "#/components/schemas/SelectedOption"
              quantity:
                type: integer
              amountCents:
                type: integer
            required:
              - itemId
              - productId
              - name
              - primaryImage
              - selectedOptions
              - quantity
          description: Its gifts, to show. Once it is placed, they are those of the order.
        wasPutBack:
          type: boolean
          description: The guest raised a quantity at the store beyond what was left, and it was changed back.
        hasSurplus:
          type: boolean
          description: The order paid for more than the list needed. The owners get it all.
        order:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                totalCents:
                  description: The store's own total, with delivery and discounts. Null until the store has said.
                  type:
                    - integer
                    - "null"
                refundedCents:
                  type: integer
              required:
                - id
                - totalCents
                - refundedCents
            - type: "null"
        giverName:
          description: Only for the browser that made the checkout, as is `wishes`.
          type:
            - string
            - "null"
        wishes:
          type:
            - string
            - "null"
        thankYouPath:
          description: The page of a guest's placed order on this site, for 30 days and for the browser that made the checkout.
          type:
            - string
            - "null"
        heldUntil:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: Null when nothing is held.
        unheldItemIds:
          type: array
          items:
            type: string
          description: Gifts that can be paid for but are not held, so that another guest may take them first.
      required:
        - id
        - status
        - registryId
        - registryName
        - totalCents
        - cart
        - lines
        - wasPutBack
        - hasSurplus
        - order
        - giverName
        - wishes
        - thankYouPath
        - heldUntil
        - unheldItemIds
    Hold:
      type: object
      properties:
        id:
          type: string
        heldUntil:
          type: string
          format: date-time
        awaitingPayment:
          type: boolean
          description: The order is placed, and the store waits for a bank transfer.
        giverName:
          type:
            - string
            - "null"
        lines:
          type: array
          items:
            type: object
            properties:
              itemId:
                type: string
              name:
                type: string
              quantity:
                type: integer
              amountCents:
                type: integer
            required:
              - itemId
              - name
              - quantity
              - amountCents
      required:
        - id
        - heldUntil
        - awaitingPayment
        - giverName
        - lines
    PlacedOrder:
      type: object
      properties:
        status:
          type: string
          enum:
            - open
            - awaitingPayment
            - paid
            - refunded
            - cancelled
            - lapsed
            - replaced
            - givenUp
          description: Only `open` can be resumed. With the last five, nothing stands paid.
        registryId:
          description: A shareable list's id is only for its owners and the browser that made the checkout.
          type:
            - string
            - "null"
        registryName:
          type:
            - string
            - "null"
        totalCents:
          type: integer
        lines:
          type: array
          items:
            type: object
            properties:
              itemId:
                type:
                  - string
                  - "null"
              productId:
                type:
                  - integer
                  - "null"
              name:
                type: string
              primaryImage:
                type:
                  - string
                  - "null"
              selectedOptions:
                type: array
                items:
                  $ref: "#/components/schemas/SelectedOption"
              quantity:
                type: integer
              amountCents:
                type: integer
            required:
              - itemId
              - productId
              - name
              - primaryImage
              - selectedOptions
              - quantity
          description: Its gifts, to show. Once it is placed, they are those of the order.
        wasPutBack:
          type: boolean
          description: The guest raised a quantity at the store beyond what was left, and it was changed back.
        hasSurplus:
          type: boolean
          description: The order paid for more than the list needed. The owners get it all.
        order:
          anyOf:
            - type: object
              properties:
                id:
                  type: integer
                totalCents:
                  description: The store's own total, with delivery and discounts. Null until the store has said.
                  type:
                    - integer
                    - "null"
                refundedCents:
                  type: integer
              required:
                - id
                - totalCents
                - refundedCents
            - type: "null"
        giverName:
          description: Only for the browser that made the checkout, as is `wishes`.
          type:
            - string
            - "null"
        wishes:
          type:
            - string
            - "null"
        heldUntil:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: Null when nothing is held.
        unheldItemIds:
          type: array
          items:
            type: string
          description: Gifts that can be paid for but are not held, so that another guest may take them first.
        look:
          anyOf:
            - type: object
              properties:
                registryType:
                  type: string
                  enum:
                    - wedding
                    - baptism
                    - baby-shower
                    - birthday
                    - student-life
                    - lets-event
                    - other
                    - group-activity
                theme:
                  type: string
              required:
                - registryType
                - theme
            - type: "null"
          description: Null whenever `registryName` is.
        hasGreetingCard:
          type: boolean
        greetingCard:
          anyOf:
            - $ref: "#/components/schemas/GreetingCard"
            - type: "null"
          description: Only for the browser that made the checkout.
        isOwnOrder:
          type: boolean
          description: The caller owns the list, and this order completes it.
      required:
        - status
        - registryId
        - registryName
        - totalCents
        - lines
        - wasPutBack
        - hasSurplus
        - order
        - giverName
        - wishes
        - heldUntil
        - unheldItemIds
        - look
        - hasGreetingCard
        - greetingCard
        - isOwnOrder
    GreetingCard:
      type: object
      properties:
        url:
          type: string
          description: The card's own page, to send on.
        hosts:
          type: string
          description: The first names of those whom the list is for.
        registryName:
          type: string
        registryType:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        theme:
          type: string
          description: One of classic, aegean, olive, sunset, linen. More may come.
        eventDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
        gifts:
          type: array
          items:
            type: object
            properties:
              name:
                description: Null for money that is for nothing in particular.
                type:
                  - string
                  - "null"
              quantity:
                description: Null for money, whose amount is never told.
                type:
                  - integer
                  - "null"
            required:
              - name
              - quantity
          description: What stands paid, after any refunds.
        giverName:
          type:
            - string
            - "null"
        wishes:
          type:
            - string
            - "null"
      required:
        - url
        - hosts
        - registryName
        - registryType
        - theme
        - eventDate
        - gifts
        - giverName
        - wishes
    Gift:
      type: object
      properties:
        takes:
          type: string
          enum:
            - units
            - amount
            - promise
          description: Whether a cart line for it has a `quantity` or an `amountCents`. With `promise` it goes in no cart.
        name:
          type: string
        primaryImage:
          type:
            - string
            - "null"
        selectedOptions:
          type: array
          items:
            $ref: "#/components/schemas/SelectedOption"
        id:
          type: string
        kind:
          type: string
          enum:
            - product
            - group
            - virtual
            - giftCard
            - fund
            - outside
            - envelope
            - transfer
            - present
        itemId:
          type:
            - string
            - "null"
        orderId:
          description: Null for a gift that came without the shop.
          type:
            - integer
            - "null"
        status:
          type: string
          enum:
            - paid
            - awaitingPayment
            - refunded
            - promised
            - declared
            - received
          description: The first three are of the shop's orders. `paid` and `received` count as given.
        description:
          description: As an owner recorded it.
          type:
            - string
            - "null"
        reference:
          description: What a guest was told to write on their transfer.
          type: string
        givenAt:
          type: string
          format: date-time
        giverName:
          type:
            - string
            - "null"
        giverEmail:
          type:
            - string
            - "null"
        wishes:
          type:
            - string
            - "null"
        quantity:
          type: integer
          description: Units of a product, less those returned; 1 for money.
        amountCents:
          type: integer
          description: What stands paid, or what is awaited. For a gift from elsewhere, its price on the list.
        refundedCents:
          type: integer
        thanked:
          type: boolean
        units:
          description: For owners, on a product. Null while the store has not said where it goes.
          anyOf:
            - $ref: "#/components/schemas/Units"
            - type: "null"
        awaitsStaff:
          description: Staff have yet to say whether its held units were sent by hand.
          type: boolean
        exchangeWaits:
          description: Its held units can be exchanged once staff have checked its till receipt or refund.
          type: boolean
        exchangeCreditsCents:
          description: What the owner gains by exchanging one unit, two units, and so on, once any negative balance is paid off.
            Empty when it cannot be exchanged.
          type: array
          items:
            type: integer
        exchangeRepaysCents:
          description: For each of those, what would pay off a negative balance instead.
          type: array
          items:
            type: integer
        shipments:
          type: array
          items:
            type: object
            properties:
              quantity:
                type: integer
              wasPickedUp:
                type: boolean
              carrier:
                type:
                  - string
                  - "null"
              trackingNumber:
                type:
                  - string
                  - "null"
              trackingUrl:
                type:
                  - string
                  - "null"
              dispatchedAt:
                type: string
                format: date-time
            required:
              - quantity
              - wasPickedUp
              - carrier
              - trackingNumber
              - trackingUrl
              - dispatchedAt
      required:
        - takes
        - name
        - primaryImage
        - selectedOptions
        - id
        - kind
        - itemId
        - orderId
        - status
        - givenAt
        - giverName
        - giverEmail
        - wishes
        - quantity
        - amountCents
        - refundedCents
        - thanked
    Units:
      type: object
      properties:
        held:
          type: integer
          description: Kept by the store for the owner.
        requested:
          type: integer
          description: In a delivery that has not left.
        dispatched:
          type: integer
          description: Sent or handed over.
        exchanged:
          type: integer
        direct:
          type: integer
          description: The order goes to the owner's address, or has nothing to ship.
        elsewhere:
          type: integer
          description: The order goes to another address, usually that of the guest, who brings it.
      required:
        - held
        - requested
        - dispatched
        - exchanged
        - direct
        - elsewhere
    Home:
      type: object
      properties:
        given:
          type: object
          properties:
            totalCents:
              type: integer
            productsCents:
              type: integer
              description: What guests paid for products, less those that were exchanged.
            creditCents:
              type: integer
              description: "Store credit: money paid at the shop, and exchanged products."
            directCents:
              type: integer
              description: What reached the owners without the shop. It is not store credit.
          required:
            - totalCents
            - productsCents
            - creditCents
            - directCents
          description: Less refunds. total = products + credit + direct
        credit:
          type: object
          properties:
            collectableCents:
              type: integer
            withheldCents:
              type: integer
              description: It waits for the shop to check its order.
            collectedCents:
              type: integer
            refundedCents:
              type: integer
              description: Refunded to guests after it was collected, and not made up since.
            exchangedCents:
              type: integer
              description: The part of the credit that came from exchanges.
          required:
            - collectableCents
            - withheldCents
            - collectedCents
            - refundedCents
            - exchangedCents
          description: credit = collectable + withheld + collected - refunded
        steps:
          type: array
          items:
            $ref: "#/components/schemas/NextStep"
          description: The most pressing first.
      required:
        - given
        - credit
        - steps
    NextStep:
      type: object
      properties:
        step:
          type: string
          enum:
            - confirm
            - addGifts
            - receive
            - collect
            - thank
            - personalise
            - share
            - invitePartner
        count:
          description: How many gifts it concerns.
          type: integer
        amountCents:
          type: integer
        dueOn:
          description: The day on which it is done in the owner's place.
          type: string
          format: date
      required:
        - step
    Promise:
      type: object
      properties:
        status:
          type: string
          enum:
            - promised
            - received
            - takenBack
            - freed
            - gone
        list:
          anyOf:
            - $ref: "#/components/schemas/ListLink"
            - type: "null"
          description: Null, like `gift`, when the list is deleted, suspended or private.
        gift:
          anyOf:
            - type: object
              properties:
                name:
                  type: string
                url:
                  type: string
                primaryImage:
                  type:
                    - string
                    - "null"
                quantity:
                  type: integer
                isListed:
                  type: boolean
              required:
                - name
                - url
                - primaryImage
                - quantity
                - isListed
            - type: "null"
        mail:
          type: string
          enum:
            - none
            - sent
            - opened
          description: What became of the link by e-mail.
      required:
        - status
        - list
        - gift
        - mail
    ListLink:
      type: object
      properties:
        name:
          type: string
        path:
          type: string
        type:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        theme:
          type: string
      required:
        - name
        - path
        - type
        - theme
    Transfer:
      type: object
      properties:
        status:
          type: string
          enum:
            - declared
            - received
            - gone
        list:
          anyOf:
            - $ref: "#/components/schemas/ListLink"
            - type: "null"
        details:
          anyOf:
            - $ref: "#/components/schemas/BankDetails"
            - type: "null"
          description: Only while it is `declared` and the list takes transfers.
      required:
        - status
        - list
        - details
    BankDetails:
      type: object
      properties:
        iban:
          type: string
        holder:
          type: string
        reference:
          type: string
          description: Tells the owners whose transfer it is.
        amountCents:
          type: integer
        qrCode:
          type: string
          description: A data URL of the SEPA QR code, which banks' apps scan.
      required:
        - iban
        - holder
        - reference
        - amountCents
        - qrCode
    BankAccounts:
      type: object
      properties:
        current:
          anyOf:
            - type: object
              properties:
                iban:
                  type: string
                holder:
                  type: string
                isShown:
                  type: boolean
                  description: If not, give it again and confirm it.
              required:
                - iban
                - holder
                - isShown
            - type: "null"
        replacement:
          anyOf:
            - type: object
              properties:
                iban:
                  type: string
                holder:
                  type: string
                showsAt:
                  type: string
                  format: date-time
              required:
                - iban
                - holder
                - showsAt
            - type: "null"
        unconfirmed:
          anyOf:
            - type: object
              properties:
                iban:
                  type: string
                holder:
                  type: string
              required:
                - iban
                - holder
            - type: "null"
          description: What waits for the caller's own code.
      required:
        - current
        - replacement
        - unconfirmed
    MoneyGift:
      type: object
      properties:
        name:
          type: string
        primaryImage:
          type:
            - string
            - "null"
        selectedOptions:
          type: array
          items:
            $ref: "#/components/schemas/SelectedOption"
        priceCents:
          type: integer
          description: The unit price with tax; for a gift card, the owner's suggested amount.
        hide:
          type: boolean
          description: The product has left the store. Only owners get such items.
        itemId:
          type: string
        kind:
          type: string
          enum:
            - product
            - group
            - virtual
            - giftCard
            - fund
            - outside
            - exchangeCredit
          description: "`exchangeCredit` is no gift: it holds the credit for all exchanged products."
        archived:
          type: boolean
          description: The owner took it off the list.
        targetCents:
          type:
            - integer
            - "null"
        fundedCents:
          type: integer
        heldCents:
          type: integer
        balanceCents:
          type: integer
          description: Negative after a refund of money that was already collected.
        collectedCents:
          type: integer
        cards:
          type: array
          items:
            $ref: "#/components/schemas/GiftCard"
        offeredCents:
          type: integer
          description: What can be collected of it now. These never add up to more than the list's balance.
      required:
        - name
        - primaryImage
        - selectedOptions
        - priceCents
        - hide
        - itemId
        - kind
        - archived
        - targetCents
        - fundedCents
        - heldCents
        - balanceCents
        - collectedCents
        - cards
        - offeredCents
    GiftCard:
      type: object
      properties:
        id:
          type: string
        amountCents:
          type: integer
        code:
          description: Null until the store has issued the certificate.
          type:
            - string
            - "null"
        redeemed:
          type: boolean
        collectedAt:
          type: string
          format: date-time
        remainingCents:
          description: Unspent at the store; null when the store could not say.
          type:
            - integer
            - "null"
        isForWholeList:
          type: boolean
          description: It holds the money of several gifts, and is listed under the first of them alone.
      required:
        - id
        - amountCents
        - code
        - redeemed
        - collectedAt
        - remainingCents
        - isForWholeList
    Statement:
      type: object
      properties:
        paidCents:
          type: integer
        writtenOffCents:
          type: integer
        balanceCents:
          type: integer
        collectedCents:
          type: integer
        refundedCents:
          type: integer
      required:
        - paidCents
        - writtenOffCents
        - balanceCents
        - collectedCents
        - refundedCents
      description: paid + written off = balance + collected + refunded
    Payout:
      type: object
      properties:
        collectableCents:
          type: integer
          description: What collecting everything would put on one card now.
        balanceCents:
          type: integer
          description: The same with the withheld money. It is negative while the list owes the shop.
        refundedAfterCollectingCents:
          type: integer
          description: Refunds of money that was already collected, which lower that.
        refundedCents:
          type: integer
          description: As in the statement.
        writtenOffCents:
          type: integer
          description: As in the statement.
        withheldCents:
          type: integer
          description: Money that waits for the shop to check its order.
        emailConfirmed:
          type: boolean
          description: No card is sent until an owner has confirmed their address.
        paymentAwaitedUntil:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: A closed list sends its card after this, since a guest is still paying money.
      required:
        - collectableCents
        - balanceCents
        - refundedAfterCollectingCents
        - refundedCents
        - writtenOffCents
        - withheldCents
        - emailConfirmed
        - paymentAwaitedUntil
    Receiving:
      type: object
      properties:
        units:
          $ref: "#/components/schemas/Units"
        unknownUnits:
          type: integer
          description: Paid units whose place the store has not yet told us.
        awaitingStaffUnits:
          type: integer
          description: Held units of which staff have yet to say whether they were sent by hand.
        automaticDeliveryOn:
          anyOf:
            - type: string
              format: date
            - type: "null"
          description: The day on which all that is held is requested unasked.
        hasAddress:
          type: boolean
          description: Without one, an automatic request is for pickup.
        pickupAddress:
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
        exchangesEnabled:
          type: boolean
        pendingOrders:
          type: integer
          description: Orders that can still become paid.
        payout:
          $ref: "#/components/schemas/Payout"
      required:
        - units
        - unknownUnits
        - awaitingStaffUnits
        - automaticDeliveryOn
        - hasAddress
        - pickupAddress
        - exchangesEnabled
        - pendingOrders
        - payout
    Delivery:
      type: object
      properties:
        id:
          type: string
        registryId:
          type: string
        method:
          type: string
          enum:
            - address
            - pickup
        status:
          type: string
          enum:
            - requested
            - preparing
            - dispatched
            - cancelled
        recipient:
          type:
            - string
            - "null"
        phone:
          type:
            - string
            - "null"
        address:
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
          description: Null for pickup.
        notBefore:
          anyOf:
            - type: string
              format: date
            - type: "null"
        note:
          type:
            - string
            - "null"
        isAutomatic:
          type: boolean
          description: "Nobody asked: the list was deleted, or stayed closed for 14 days."
        lines:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              sku:
                type: string
              primaryImage:
                type:
                  - string
                  - "null"
              selectedOptions:
                type: array
                items:
                  $ref: "#/components/schemas/SelectedOption"
              giftId:
                type: string
              orderId:
                type: integer
              quantity:
                type: integer
              refundedQuantity:
                type: integer
                description: Units that a refund took out of this delivery.
            required:
              - name
              - sku
              - primaryImage
              - selectedOptions
              - giftId
              - orderId
              - quantity
              - refundedQuantity
        carrier:
          type:
            - string
            - "null"
        trackingNumber:
          type:
            - string
            - "null"
        trackingUrl:
          type:
            - string
            - "null"
        requestedAt:
          type: string
          format: date-time
        dispatchedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - id
        - registryId
        - method
        - status
        - recipient
        - phone
        - address
        - notBefore
        - note
        - isAutomatic
        - lines
        - carrier
        - trackingNumber
        - trackingUrl
        - requestedAt
        - dispatchedAt
    CompletionOffer:
      type: object
      properties:
        items:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              sku:
                type: string
              primaryImage:
                type:
                  - string
                  - "null"
              selectedOptions:
                type: array
                items:
                  $ref: "#/components/schemas/SelectedOption"
              itemId:
                type: string
              kind:
                type: string
                enum:
                  - product
                  - group
                  - virtual
                  - giftCard
                  - fund
                  - outside
              takes:
                type: string
                enum:
                  - units
                  - amount
                  - promise
                description: Whether a cart line for it has a `quantity` or an `amountCents`. With `promise` it goes in no cart.
              priceCents:
                type: integer
              available:
                type: integer
              discountedQuantity:
                type: integer
                description: How many of those were listed before the event.
              fundedCents:
                type: integer
              isFunded:
                type: boolean
              collectableCents:
                type: integer
                description: What collecting this gift would put on a card now.
            required:
              - name
              - sku
              - primaryImage
              - selectedOptions
              - itemId
              - kind
              - takes
              - priceCents
              - available
              - discountedQuantity
              - fundedCents
              - isFunded
              - collectableCents
        discount:
          anyOf:
            - type: object
              properties:
                percent:
                  type: integer
                maxValueCents:
                  type: integer
                minReceivedCents:
                  type: integer
                obstacle:
                  anyOf:
                    - type: string
                      enum:
                        - beforeEvent
                        - tooLittleReceived
                        - used
                        - usedThisYear
                    - type: "null"
              required:
                - percent
                - maxValueCents
                - minReceivedCents
                - obstacle
            - type: "null"
          description: Null when the shop offers none. It applies to goods worth at most `maxValueCents`.
      required:
        - items
        - discount
    OwnOrder:
      type: object
      properties:
        orderId:
          type: integer
        placedAt:
          type: string
          format: date-time
        status:
          type: string
          enum:
            - paid
            - awaitingPayment
            - undone
          description: "`undone` is cancelled, refunded or disputed."
        totalCents:
          type: integer
        lines:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              quantity:
                type: integer
            required:
              - name
              - quantity
      required:
        - orderId
        - placedAt
        - status
        - totalCents
        - lines
    Completion:
      type: object
      properties:
        id:
          type: string
        checkoutUrl:
          type: string
          description: It works once.
        totalCents:
          type: integer
          description: Before the discount, the cards and delivery.
        discountCents:
          type: integer
        discountRefused:
          type: boolean
          description: The discount was due, but the store did not take its coupon.
        cards:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
              remainingCents:
                type: integer
            required:
              - code
              - remainingCents
      required:
        - id
        - checkoutUrl
        - totalCents
        - discountCents
        - discountRefused
        - cards
    Sharing:
      type: object
      properties:
        url:
          type: string
          description: The link for guests, in the language asked for.
        embedHtml:
          type: string
          description: A snippet that shows the list in a frame on another site.
        smsText:
          description: The fixed text of an SMS, less the recipient's own opt-out token; null while SMS is not set up.
          type:
            - string
            - "null"
        mailsLeftToday:
          type: integer
        undelivered:
          type: array
          items:
            type: string
          description: Addresses and numbers that a share could not be sent to.
      required:
        - url
        - embedHtml
        - smsText
        - mailsLeftToday
        - undelivered
    Guest:
      type: object
      properties:
        name:
          type: string
        email:
          type:
            - string
            - "null"
        phone:
          type:
            - string
            - "null"
        partySize:
          type: integer
        language:
          type: string
          enum:
            - en
            - el
        group:
          description: A group, or a side of the family.
          type:
            - string
            - "null"
        table:
          type:
            - string
            - "null"
        notes:
          description: The owners' own, which the guest never sees.
          type:
            - string
            - "null"
        children:
          type: integer
          description: How many of `partySize` are children.
        id:
          type: string
        invitationStatus:
          type: string
          enum:
            - notSent
            - queued
            - sent
            - failed
            - unsubscribed
            - handedOver
          description: "`handedOver` when an owner says that they gave it themselves, and no mail has brought it."
        invitationUrl:
          type: string
          description: The guest's personal link, to pass on by hand to one with no e-mail.
        rsvp:
          anyOf:
            - $ref: "#/components/schemas/Rsvp"
            - type: "null"
        openedIn:
          anyOf:
            - type: string
              enum:
                - viber
                - whatsapp
                - sms
                - copy
            - type: "null"
          description: Where an owner last opened their message. It may not have been sent.
        remindedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - name
        - email
        - phone
        - partySize
        - language
        - group
        - table
        - notes
        - children
        - id
        - invitationStatus
        - invitationUrl
        - rsvp
        - openedIn
        - remindedAt
    Rsvp:
      type: object
      properties:
        attending:
          type: boolean
        partySize:
          type: integer
        note:
          type:
            - string
            - "null"
        diet:
          type: string
        recordedByOwner:
          type: boolean
          const: true
      required:
        - attending
        - partySize
        - note
    GuestTotals:
      type: object
      properties:
        guests:
          type: integer
        people:
          type: integer
          description: The sum of party sizes.
        children:
          type: integer
        invitations:
          type: object
          propertyNames:
            type: string
            enum:
              - notSent
              - queued
              - sent
              - failed
              - unsubscribed
              - handedOver
          additionalProperties:
            type: integer
          required:
            - notSent
            - queued
            - sent
            - failed
            - unsubscribed
            - handedOver
          description: Guests by status. `notSent` counts only those with an e-mail address.
        peopleComing:
          type: integer
          description: This and the next three add up to `people`.
        peopleNotComing:
          type: integer
          description: Parties that declined, and the rest of those that come in part.
        peopleUnanswered:
          type: integer
        peopleNotInvited:
          type: integer
        declined:
          type: integer
        unanswered:
          type: integer
      required:
        - guests
        - people
        - children
        - invitations
        - peopleComing
        - peopleNotComing
        - peopleUnanswered
        - peopleNotInvited
        - declined
        - unanswered
    SendingOutlook:
      type: object
      properties:
        isOver:
          type: boolean
          description: The event has taken place.
        isPastDeadline:
          type: boolean
        waiting:
          type: object
          propertyNames:
            type: string
            enum:
              - invitation
              - reminder
              - update
          additionalProperties:
            type: object
            properties:
              byMail:
                type: integer
              byPhone:
                type: integer
            required:
              - byMail
              - byPhone
          required:
            - invitation
            - reminder
            - update
          description: Guests who are due each message. `byPhone` counts those whom mail cannot reach.
        withoutOwnWording:
          type: array
          items:
            type: string
            enum:
              - en
              - el
          description: Languages of guests that have only ready-made words.
      required:
        - isOver
        - isPastDeadline
        - waiting
        - withoutOwnWording
    ImportReport:
      type: object
      properties:
        saved:
          type: boolean
        encoding:
          anyOf:
            - type: string
              enum:
                - utf-8
                - windows-1253
                - iso-8859-7
                - windows-1252
                - utf-16le
                - utf-16be
            - type: "null"
          description: What the text was read as; null for a workbook.
        counts:
          type: object
          propertyNames:
            type: string
            enum:
              - new
              - updated
              - duplicate
              - invalid
            description: "`updated` fills in what a listed guest lacked, or makes an accepted correction. An `invalid` row is not
              imported."
          additionalProperties:
            type: integer
          required:
            - new
            - updated
            - duplicate
            - invalid
        sheets:
          type: array
          items:
            $ref: "#/components/schemas/ImportedSheet"
          description: A text file is one sheet with no name.
        questions:
          type: array
          items:
            $ref: "#/components/schemas/ImportQuestion"
          description: What was unsure and has not been answered in `choices`. Empty for an ordinary file.
        answered:
          type: array
          items:
            $ref: "#/components/schemas/ImportQuestion"
        rows:
          type: array
          items:
            $ref: "#/components/schemas/ImportedRow"
      required:
        - saved
        - encoding
        - counts
        - sheets
        - questions
        - answered
        - rows
    ImportedSheet:
      type: object
      properties:
        id:
          type: string
          description: For `choices`, with `yes` or `no`.
        name:
          type:
            - string
            - "null"
        isUsed:
          type: boolean
        isHidden:
          type: boolean
        rowCount:
          type: integer
        columns:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: For `choices`, with a value of `takenAs` or `unused`.
              heading:
                type: string
              sample:
                type: string
              takenAs:
                anyOf:
                  - type: string
                    enum:
                      - name
                      - firstName
                      - middleName
                      - lastName
                      - email
                      - mobile
                      - phone
                      - partySize
                      - adults
                      - children
                      - extraChildren
                      - plusOnes
                      - companion
                      - language
                      - group
                      - table
                      - notes
                  - type: "null"
            required:
              - id
              - heading
              - sample
              - takenAs
      required:
        - id
        - name
        - isUsed
        - isHidden
        - rowCount
        - columns
    ImportQuestion:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - column
            - sheet
            - hiddenRows
            - phoneCountry
            - sameGuest
            - corrections
        sheet:
          type:
            - string
            - "null"
        row:
          type:
            - integer
            - "null"
        subject:
          type: string
          description: A heading, a sheet, a name, a phone number or a count.
        other:
          description: A column's first cells, or the guest that a row may repeat.
          type:
            - string
            - "null"
        options:
          type: array
          items:
            type: string
        chosen:
          type: string
          description: What the rest of this report assumes.
      required:
        - id
        - kind
        - sheet
        - row
        - subject
        - other
        - options
        - chosen
    ImportedRow:
      type: object
      properties:
        id:
          type: string
          description: "For `choices`: `<id>:no` keeps the listed guest as they are."
        row:
          type: integer
          description: As numbered in the spreadsheet.
        sheet:
          description: When guests came from several sheets.
          type:
            - string
            - "null"
        outcome:
          type: string
          enum:
            - new
            - updated
            - duplicate
            - invalid
          description: "`updated` fills in what a listed guest lacked, or makes an accepted correction. An `invalid` row is not
            imported."
        guest:
          type: object
          properties:
            name:
              type: string
            email:
              type:
                - string
                - "null"
            phone:
              type:
                - string
                - "null"
            partySize:
              type: integer
            language:
              type: string
              enum:
                - en
                - el
            group:
              description: A group, or a side of the family.
              type:
                - string
                - "null"
            table:
              type:
                - string
                - "null"
            notes:
              description: The owners' own, which the guest never sees.
              type:
                - string
                - "null"
            children:
              type: integer
              description: How many of `partySize` are children.
          required:
            - name
            - email
            - phone
            - partySize
            - language
            - group
            - table
            - notes
            - children
        sameAs:
          description: The name of the guest that this row repeats.
          type:
            - string
            - "null"
        changes:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
                enum:
                  - name
                  - email
                  - phone
                  - partySize
                  - children
                  - language
                  - group
                  - table
                  - notes
              from:
                type:
                  - string
                  - "null"
              to:
                type: string
              isApplied:
                type: boolean
            required:
              - field
              - from
              - to
              - isApplied
          description: Where the row differs from that guest.
        problems:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
                enum:
                  - name_missing
                  - name_too_long
                  - name_garbled
                  - email_invalid
                  - email_greek_letters
                  - email_several
                  - phone_invalid
                  - phone_scientific
                  - party_size_invalid
                  - language_unknown
                  - extra_cells
              value:
                type: string
            required:
              - code
              - value
        warnings:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
                enum:
                  - email_taken
                  - phone_foreign
                  - party_size_unknown
                  - text_cut
              value:
                type: string
            required:
              - code
              - value
          description: The row is imported, without this.
      required:
        - id
        - row
        - sheet
        - outcome
        - guest
        - sameAs
        - changes
        - problems
        - warnings
    Event:
      type: object
      properties:
        parts:
          maxItems: 6
          type: array
          items:
            type: object
            properties:
              name:
                type: object
                properties:
                  en:
                    type: string
                    minLength: 0
                    maxLength: 60
                  el:
                    type: string
                    minLength: 0
                    maxLength: 60
                required:
                  - en
                  - el
              place:
                type: object
                properties:
                  en:
                    type: string
                    minLength: 0
                    maxLength: 200
                  el:
                    type: string
                    minLength: 0
                    maxLength: 200
                required:
                  - en
                  - el
              address:
                type: object
                properties:
                  en:
                    type: string
                    minLength: 0
                    maxLength: 200
                  el:
                    type: string
                    minLength: 0
                    maxLength: 200
                required:
                  - en
                  - el
              note:
                type: object
                properties:
                  en:
                    type: string
                    minLength: 0
                    maxLength: 300
                  el:
                    type: string
                    minLength: 0
                    maxLength: 300
                required:
                  - en
                  - el
              dayOffset:
                type: integer
                minimum: -7
                maximum: 7
                description: Days after the registry's `eventDate`, with which it moves.
              time:
                anyOf:
                  - type: string
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  - type: "null"
                description: "`HH:MM` in `timeZone`, or null for the whole day."
            required:
              - name
              - place
              - address
              - note
              - dayOffset
              - time
            description: A text that is empty in one language is shown in the other.
        timeZone:
          type: string
          maxLength: 60
          description: An IANA name, such as `Europe/Athens`.
        showOnList:
          type: boolean
          description: Whether visitors of the list see the parts. Invited guests always do.
        replyBy:
          anyOf:
            - type: string
              format: date
            - type: "null"
          description: The last day, in `timeZone`, on which guests can answer.
        contact:
          type: string
          minLength: 0
          maxLength: 120
          description: Whom guests can ask. If empty, the owners' names.
        programmes:
          type: object
          properties:
            en:
              $ref: "#/components/schemas/Programme"
            el:
              $ref: "#/components/schemas/Programme"
          required:
            - en
            - el
        revision:
          type: string
      required:
        - parts
        - timeZone
        - showOnList
        - replyBy
        - contact
        - programmes
        - revision
    Programme:
      type: object
      properties:
        date:
          type:
            - string
            - "null"
        parts:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              when:
                type: string
                description: The time, with the day if that is not `date`.
              place:
                type: string
              address:
                type: string
              note:
                type: string
              mapUrl:
                type:
                  - string
                  - "null"
            required:
              - name
              - when
              - place
              - address
              - note
              - mapUrl
        timeZone:
          description: A line that names it, unless it is that of Greece.
          type:
            - string
            - "null"
        replyBy:
          type:
            - string
            - "null"
        contact:
          type:
            - string
            - "null"
      required:
        - date
        - parts
        - timeZone
        - replyBy
        - contact
      description: When and where, written out in one language.
    InvitationDesign:
      type: object
      properties:
        font:
          type: string
          enum:
            - literata
            - inter
            - palatino
            - trebuchet
            - times
        fontSize:
          type: integer
          minimum: 14
          maximum: 32
          description: In pixels.
        textColor:
          type: string
          pattern: ^#[\da-fA-F]{6}$
        backgroundColor:
          type: string
          pattern: ^#[\da-fA-F]{6}$
        align:
          type: string
          enum:
            - left
            - center
            - right
        template:
          type: string
          enum:
            - olive
            - aegean
            - midnight
            - blossom
            - meander
            - clouds
            - bunting
            - plain
          description: The drawing and the border.
        texts:
          type: object
          properties:
            en:
              type: object
              properties:
                subject:
                  type: string
                  minLength: 1
                  maxLength: 120
                message:
                  type: string
                  minLength: 1
                  maxLength: 2000
              required:
                - subject
                - message
            el:
              type: object
              properties:
                subject:
                  type: string
                  minLength: 1
                  maxLength: 120
                message:
                  type: string
                  minLength: 1
                  maxLength: 2000
              required:
                - subject
                - message
          required:
            - en
            - el
          description: Each guest gets the one in their language.
        backgroundImage:
          description: A path on this host.
          type:
            - string
            - "null"
        revision:
          type: string
      required:
        - font
        - fontSize
        - textColor
        - backgroundColor
        - align
        - template
        - texts
        - backgroundImage
        - revision
    PersonalInvitation:
      type: object
      properties:
        font:
          type: string
          enum:
            - literata
            - inter
            - palatino
            - trebuchet
            - times
        fontSize:
          type: integer
          minimum: 14
          maximum: 32
          description: In pixels.
        textColor:
          type: string
          pattern: ^#[\da-fA-F]{6}$
        backgroundColor:
          type: string
          pattern: ^#[\da-fA-F]{6}$
        align:
          type: string
          enum:
            - left
            - center
            - right
        subject:
          type: string
          minLength: 1
          maxLength: 120
        message:
          type: string
          minLength: 1
          maxLength: 2000
        template:
          type: string
          enum:
            - olive
            - aegean
            - midnight
            - blossom
            - meander
            - clouds
            - bunting
            - plain
          description: The drawing and the border.
        programme:
          $ref: "#/components/schemas/Programme"
        isOver:
          type: boolean
          description: The event has taken place.
        isPastDeadline:
          type: boolean
        isTest:
          type: boolean
          description: The link came in an owner's test mail, and answers are not kept.
        backgroundImage:
          description: A path on this host.
          type:
            - string
            - "null"
        language:
          type: string
          enum:
            - en
            - el
          description: The guest's own. `subject` and `message` follow `lang`.
        guestName:
          type: string
        partySize:
          type: integer
          description: How many people the invitation is for.
        rsvp:
          anyOf:
            - $ref: "#/components/schemas/Rsvp"
            - type: "null"
        registry:
          type: object
          properties:
            name:
              type: string
            type:
              type: string
              enum:
                - wedding
                - baptism
                - baby-shower
                - birthday
                - student-life
                - lets-event
                - other
                - group-activity
            eventDate:
              anyOf:
                - type: string
                  format: date
                - type: "null"
          required:
            - name
            - type
            - eventDate
        registryPath:
          description: The list's page; null while it is private.
          type:
            - string
            - "null"
      required:
        - font
        - fontSize
        - textColor
        - backgroundColor
        - align
        - subject
        - message
        - template
        - programme
        - isOver
        - isPastDeadline
        - isTest
        - backgroundImage
        - language
        - guestName
        - partySize
        - rsvp
        - registry
        - registryPath
    Thanks:
      type: object
      properties:
        wording:
          type: object
          properties:
            en:
              type: string
              minLength: 1
              maxLength: 2000
            el:
              type: string
              minLength: 1
              maxLength: 2000
          required:
            - en
            - el
          description: "`{giver}` and `{gift}` are filled in for each note."
        notes:
          type: array
          items:
            $ref: "#/components/schemas/ThankYouNote"
      required:
        - wording
        - notes
    ThankYouNote:
      type: object
      properties:
        giftIds:
          type: array
          items:
            type: string
        giverName:
          type:
            - string
            - "null"
        giverEmail:
          type:
            - string
            - "null"
        guest:
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
          description: The one whose invitation the giver came by, or else the one with the same e-mail address.
        giverPhone:
          description: The guest's.
          type:
            - string
            - "null"
        language:
          type: string
          enum:
            - en
            - el
          description: The one in which the gift was bought.
        gifts:
          type: string
        wishes:
          type:
            - string
            - "null"
        message:
          type: string
        status:
          type: string
          enum:
            - waiting
            - queued
            - failed
            - unsubscribed
            - mailed
            - marked
          description: "`mailed` and `marked` count as thanked: by a mail that went out, or by an owner’s tick."
      required:
        - giftIds
        - giverName
        - giverEmail
        - guest
        - giverPhone
        - language
        - gifts
        - wishes
        - message
        - status
    StaffSession:
      type: object
      properties:
        role:
          anyOf:
            - type: string
              enum:
                - desk
                - manager
            - type: "null"
        next:
          anyOf:
            - type: string
              enum:
                - enrol
                - code
            - type: "null"
          description: What this credential still needs in order to reach the desk.
        expiresAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        isSellingPaused:
          type: boolean
          description: "For staff: no sale can be entered for the moment."
      required:
        - role
        - next
        - expiresAt
        - isSellingPaused
    StaffMember:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        email:
          type: string
        role:
          type: string
          enum:
            - desk
            - manager
        hasSecondFactor:
          type: boolean
      required:
        - id
        - name
        - email
        - role
        - hasSecondFactor
    StaffHistoryEntry:
      type: object
      properties:
        id:
          type: integer
        at:
          type: string
          format: date-time
        staffId:
          description: Null for a command on the server.
          type:
            - string
            - "null"
        staffName:
          type:
            - string
            - "null"
        action:
          type: string
          enum:
            - signedIn
            - secondFactorSet
            - secondFactorReset
            - roleGiven
            - roleRemoved
            - recordOpened
            - giftsOpened
            - noteAdded
            - deliveryOpened
            - deliveryRequested
            - deliveryChanged
            - deliveryCancelled
            - deliveryPrepared
            - deliveryDispatched
            - sold
            - saleFailed
            - salesChecked
            - orderPreviewed
            - orderAttached
            - alertSettled
            - remedyFailed
            - suspended
            - restored
            - reportDismissed
            - monthRead
            - settingsChanged
            - storeSetUp
            - siteOpened
            - workbookMade
            - monthClosed
            - listsExported
            - addressesExported
        registryId:
          type:
            - string
            - "null"
        listNumber:
          type:
            - integer
            - "null"
        detail:
          description: A receipt, an order, a delivery, a reason or the like.
          type:
            - string
            - "null"
        parts:
          type: object
          properties:
            alertKind:
              type: string
              enum:
                - paused
                - data-restored
                - unknown-order-status
                - foreign-currency
                - unmatched-line
                - refund-unrecorded
                - negative-balance
                - sweep-waiting
                - card-corrected
                - forgotten-order
                - order-unread
                - gift-given-twice
                - shop-address-missing
                - address-refused
                - gift-sent-to-guest
                - held-gifts-due
                - nobody-to-reach
                - exchanged-unit-shipped
                - restock-unsure
                - shipment-refused
                - job-stuck
                - poll-stalled
                - backup-failed
            remedy:
              type: string
              enum:
                - attach
                - resync
                - refunded
                - writeOff
                - resendConfirmation
                - retryJobs
                - heldGone
                - heldHere
                - contact
                - resume
                - mailOwners
                - dismiss
            role:
              type: string
              enum:
                - desk
                - manager
            deliveryId:
              type: string
            orderId:
              type: integer
            receipt:
              type: string
            month:
              type: string
            amountCents:
              type: integer
            rows:
              description: How many an export had.
              type: integer
            text:
              description: A name, a reason or the like, as it was typed.
              type: string
          description: What `detail` says, for showing it in any language.
      required:
        - id
        - at
        - staffId
        - staffName
        - action
        - registryId
        - listNumber
        - detail
        - parts
    TodaysWork:
      type: object
      properties:
        today:
          type: string
          format: date
        deliveries:
          type: object
          properties:
            count:
              type: integer
            overdueCount:
              type: integer
            items:
              type: array
              items:
                $ref: "#/components/schemas/StaffDelivery"
              description: The first few.
          required:
            - count
            - overdueCount
            - items
          description: Those that can leave today and have not.
        events:
          type: object
          properties:
            eventFrom:
              type: string
              format: date
            eventTo:
              type: string
              format: date
            items:
              type: array
              items:
                $ref: "#/components/schemas/ListSummary"
            hasMore:
              type: boolean
          required:
            - eventFrom
            - eventTo
            - items
            - hasMore
          description: Today and the six days after it.
        till:
          anyOf:
            - type: object
              properties:
                count:
                  type: integer
                days:
                  type: array
                  items:
                    type: object
                    properties:
                      day:
                        type: string
                        format: date
                      count:
                        type: integer
                      totalCents:
                        type: integer
                    required:
                      - day
                      - count
                      - totalCents
                  description: The oldest few.
              required:
                - count
                - days
            - type: "null"
          description: Sales to tick off. Only managers get it.
        alerts:
          anyOf:
            - type: object
              properties:
                count:
                  type: integer
                kinds:
                  type: array
                  items:
                    type: object
                    properties:
                      kind:
                        type: string
                        enum:
                          - paused
                          - data-restored
                          - unknown-order-status
                          - foreign-currency
                          - unmatched-line
                          - refund-unrecorded
                          - negative-balance
                          - sweep-waiting
                          - card-corrected
                          - forgotten-order
                          - order-unread
                          - gift-given-twice
                          - shop-address-missing
                          - address-refused
                          - gift-sent-to-guest
                          - held-gifts-due
                          - nobody-to-reach
                          - exchanged-unit-shipped
                          - restock-unsure
                          - shipment-refused
                          - job-stuck
                          - poll-stalled
                          - backup-failed
                      count:
                        type: integer
                    required:
                      - kind
                      - count
              required:
                - count
                - kinds
            - type: "null"
          description: Only managers get it.
      required:
        - today
        - deliveries
        - events
        - till
        - alerts
    StaffDelivery:
      type: object
      properties:
        id:
          type: string
        registryId:
          type: string
        method:
          type: string
          enum:
            - address
            - pickup
        status:
          type: string
          enum:
            - requested
            - preparing
            - dispatched
            - cancelled
        recipient:
          type:
            - string
            - "null"
        phone:
          type:
            - string
            - "null"
        address:
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
          description: Null for pickup.
        notBefore:
          anyOf:
            - type: string
              format: date
            - type: "null"
        note:
          type:
            - string
            - "null"
        isAutomatic:
          type: boolean
          description: "Nobody asked: the list was deleted, or stayed closed for 14 days."
        lines:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              sku:
                type: string
              primaryImage:
                type:
                  - string
                  - "null"
              selectedOptions:
                type: array
                items:
                  $ref: "#/components/schemas/SelectedOption"
              giftId:
                type: string
              orderId:
                type: integer
              quantity:
                type: integer
              refundedQuantity:
                type: integer
                description: Units that a refund took out of this delivery.
            required:
              - name
              - sku
              - primaryImage
              - selectedOptions
              - giftId
              - orderId
              - quantity
              - refundedQuantity
        carrier:
          type:
            - string
            - "null"
        trackingNumber:
          type:
            - string
            - "null"
        trackingUrl:
          type:
            - string
            - "null"
        requestedAt:
          type: string
          format: date-time
        dispatchedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        list:
          $ref: "#/components/schemas/ListSummary"
        dueOn:
          type: string
          format: date
        isOverdue:
          type: boolean
        revision:
          type: string
      required:
        - id
        - registryId
        - method
        - status
        - recipient
        - phone
        - address
        - notBefore
        - note
        - isAutomatic
        - lines
        - carrier
        - trackingNumber
        - trackingUrl
        - requestedAt
        - dispatchedAt
        - list
        - dueOn
        - isOverdue
        - revision
    ListSummary:
      type: object
      properties:
        id:
          type: string
        listNumber:
          type: integer
        name:
          type: string
          description: Empty once its owner's account is erased.
        type:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        ownerNames:
          type: string
        eventDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
        city:
          type:
            - string
            - "null"
        privacy:
          type: string
          enum:
            - public
            - shareable
            - private
        state:
          type: string
          enum:
            - open
            - closed
            - deleted
        isSuspended:
          type: boolean
        isOwn:
          type: boolean
          description: The caller owns it, and so cannot act on it as staff.
      required:
        - id
        - listNumber
        - name
        - type
        - ownerNames
        - eventDate
        - city
        - privacy
        - state
        - isSuspended
        - isOwn
    ListRecord:
      type: object
      properties:
        id:
          type: string
        listNumber:
          type: integer
        name:
          type: string
          description: Empty once its owner's account is erased.
        type:
          type: string
          enum:
            - wedding
            - baptism
            - baby-shower
            - birthday
            - student-life
            - lets-event
            - other
            - group-activity
        ownerNames:
          type: string
        eventDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
        city:
          type:
            - string
            - "null"
        privacy:
          type: string
          enum:
            - public
            - shareable
            - private
        state:
          type: string
          enum:
            - open
            - closed
            - deleted
        isSuspended:
          type: boolean
        isOwn:
          type: boolean
          description: The caller owns it, and so cannot act on it as staff.
        endDate:
          anyOf:
            - type: string
              format: date
            - type: "null"
        suspensionReason:
          type:
            - string
            - "null"
        delivery:
          anyOf:
            - type: string
              enum:
                - address
                - hold
            - type: "null"
        contacts:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              email:
                type: string
              phone:
                type:
                  - string
                  - "null"
              emailConfirmed:
                type: boolean
            required:
              - name
              - email
              - phone
              - emailConfirmed
        addresses:
          type: object
          properties:
            gifts:
              anyOf:
                - $ref: "#/components/schemas/Address"
                - type: "null"
            equipment:
              anyOf:
                - $ref: "#/components/schemas/Address"
                - type: "null"
            home:
              anyOf:
                - $ref: "#/components/schemas/Address"
                - type: "null"
          required:
            - gifts
            - equipment
            - home
        items:
          type: array
          items:
            $ref: "#/components/schemas/Item"
        onlineOnlyItemIds:
          type: array
          items:
            type: string
          description: Items that cannot be sold at the till.
        receiving:
          $ref: "#/components/schemas/Receiving"
        ownOrders:
          type: array
          items:
            $ref: "#/components/schemas/OwnOrder"
        statement:
          $ref: "#/components/schemas/Statement"
        cards:
          type: array
          items:
            type: object
            properties:
              amountCents:
                type: integer
              collectedAt:
                type: string
                format: date-time
              isIssued:
                type: boolean
            required:
              - amountCents
              - collectedAt
              - isIssued
        deliveries:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
          description: The ten newest.
        deliveriesNextCursor:
          description: For `GET /staff/registries/{id}/deliveries`.
          type:
            - string
            - "null"
        notes:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              author:
                type: string
              text:
                type: string
              at:
                type: string
                format: date-time
            required:
              - id
              - author
              - text
              - at
      required:
        - id
        - listNumber
        - name
        - type
        - ownerNames
        - eventDate
        - city
        - privacy
        - state
        - isSuspended
        - isOwn
        - endDate
        - suspensionReason
        - delivery
        - contacts
        - addresses
        - items
        - onlineOnlyItemIds
        - receiving
        - ownOrders
        - statement
        - cards
        - deliveries
        - deliveriesNextCursor
        - notes
    Sale:
      type: object
      properties:
        id:
          type: string
        registryId:
          type: string
        orderId:
          type: integer
        receipt:
          type: string
        totalCents:
          type: integer
        isRepeat:
          type: boolean
          description: This sale had been entered before, and no second order was made.
      required:
        - id
        - registryId
        - orderId
        - receipt
        - totalCents
        - isRepeat
    Settings:
      type: object
      properties:
        siteName:
          type: string
        logoUrl:
          type:
            - string
            - "null"
        iconUrl:
          type:
            - string
            - "null"
        primaryColor:
          type:
            - string
            - "null"
        accentColor:
          type:
            - string
            - "null"
        address:
          anyOf:
            - $ref: "#/components/schemas/Address"
            - type: "null"
          description: Where guests' orders go. Without it, they can give only money.
        contactEmail:
          type:
            - string
            - "null"
        contactPhone:
          type:
            - string
            - "null"
        contactAddress:
          type:
            - string
            - "null"
        facebookUrl:
          type:
            - string
            - "null"
        instagramUrl:
          type:
            - string
            - "null"
        pinterestUrl:
          type:
            - string
            - "null"
        tiktokUrl:
          type:
            - string
            - "null"
        youtubeUrl:
          type:
            - string
            - "null"
        headlineEn:
          type:
            - string
            - "null"
        headlineEl:
          type:
            - string
            - "null"
        photoUrl:
          type:
            - string
            - "null"
        featuredProductIds:
          type: array
          items:
            type: integer
        defaultLanguage:
          type: string
          enum:
            - en
            - el
        registryTypes:
          type: array
          items:
            type: string
            enum:
              - wedding
              - baptism
              - baby-shower
              - birthday
              - student-life
              - lets-event
              - other
              - group-activity
        discountPercent:
          type: integer
        discountMaxValueCents:
          type: integer
        discountMinReceivedCents:
          type: integer
        exchanges:
          type: boolean
        outsideGifts:
          type: boolean
        bankTransfers:
          type: boolean
        channelEn:
          type: integer
        channelEl:
          type: integer
        bulkyCategoryIds:
          type: array
          items:
            type: integer
        tagManagerId:
          type:
            - string
            - "null"
        googleAds:
          type: boolean
        pixelId:
          type:
            - string
            - "null"
        locked:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                enum:
                  - siteName
                  - logoUrl
                  - iconUrl
                  - primaryColor
                  - accentColor
                  - address
                  - contactEmail
                  - contactPhone
                  - contactAddress
                  - facebookUrl
                  - instagramUrl
                  - pinterestUrl
                  - tiktokUrl
                  - youtubeUrl
                  - headlineEn
                  - headlineEl
                  - photoUrl
                  - featuredProductIds
                  - defaultLanguage
                  - registryTypes
                  - discountPercent
                  - discountMaxValueCents
                  - discountMinReceivedCents
                  - exchanges
                  - outsideGifts
                  - bankTransfers
                  - channelEn
                  - channelEl
                  - bulkyCategoryIds
                  - tagManagerId
                  - googleAds
                  - pixelId
              variable:
                type: string
            required:
              - name
              - variable
          description: Those that an environment variable sets, which cannot be changed here.
        revision:
          type: string
      required:
        - siteName
        - logoUrl
        - iconUrl
        - primaryColor
        - accentColor
        - address
        - contactEmail
        - contactPhone
        - contactAddress
        - facebookUrl
        - instagramUrl
        - pinterestUrl
        - tiktokUrl
        - youtubeUrl
        - headlineEn
        - headlineEl
        - photoUrl
        - featuredProductIds
        - defaultLanguage
        - registryTypes
        - discountPercent
        - discountMaxValueCents
        - discountMinReceivedCents
        - exchanges
        - outsideGifts
        - bankTransfers
        - channelEn
        - channelEl
        - bulkyCategoryIds
        - tagManagerId
        - googleAds
        - pixelId
        - locked
        - revision
    SettingChange:
      type: object
      properties:
        id:
          type: integer
        at:
          type: string
          format: date-time
        staffName:
          type: string
        name:
          type: string
          enum:
            - siteName
            - logoUrl
            - iconUrl
            - primaryColor
            - accentColor
            - address
            - contactEmail
            - contactPhone
            - contactAddress
            - facebookUrl
            - instagramUrl
            - pinterestUrl
            - tiktokUrl
            - youtubeUrl
            - headlineEn
            - headlineEl
            - photoUrl
            - featuredProductIds
            - defaultLanguage
            - registryTypes
            - discountPercent
            - discountMaxValueCents
            - discountMinReceivedCents
            - exchanges
            - outsideGifts
            - bankTransfers
            - channelEn
            - channelEl
            - bulkyCategoryIds
            - tagManagerId
            - googleAds
            - pixelId
        before: {}
        after: {}
      required:
        - id
        - at
        - staffName
        - name
        - before
        - after
    GoLive:
      type: object
      properties:
        isOpen:
          type: boolean
          description: Until it is, only staff see the pages.
        isStoreSetUp:
          type: boolean
          description: Whether the store's set-up has been done from the desk.
        visitorAddress:
          type: string
          description: The caller's network address, as rate limits see it.
        isVisitorAddressPrivate:
          type: boolean
        ticked:
          type: array
          items:
            type: string
            enum:
              - billing
              - cashOnDelivery
              - greekCheckout
              - storeMails
              - erp
              - pages
              - mailArrives
              - backups
              - paidGift
              - spentCard
              - refund
      required:
        - isOpen
        - isStoreSetUp
        - visitorAddress
        - isVisitorAddressPrivate
        - ticked
    Finding:
      type: object
      properties:
        topic:
          type: string
          enum:
            - token
            - storeReach
            - scope
            - channel
            - language
            - moneyProducts
            - moneyTax
            - pageScript
            - guestCheckout
            - abandonedCarts
            - persistentCart
            - stock
            - delivery
            - storeData
            - webhooks
            - https
            - shopAddress
            - mailReach
            - mailLogin
            - mailAccepted
        subject:
          description: The scope, the language or the script that was tried.
          type: string
        outcome:
          type: string
          enum:
            - ok
            - warning
            - failed
            - untested
          description: With a `warning` the site works, but for what `detail` names.
        detail:
          type: string
          description: What was seen, in English.
      required:
        - topic
        - outcome
        - detail
    TillDay:
      type: object
      properties:
        day:
          type: string
          format: date
        totalCents:
          type: integer
        sales:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              registryId:
                type: string
              orderId:
                type: integer
              receipt:
                type: string
              totalCents:
                type: integer
              listNumber:
                type: integer
              clerkName:
                type: string
              soldAt:
                type: string
                format: date-time
              refundedCents:
                type: integer
              isOwn:
                type: boolean
              isOwnSale:
                type: boolean
                description: The reader entered it, and the shop has another manager to check it.
            required:
              - id
              - registryId
              - orderId
              - receipt
              - totalCents
              - listNumber
              - clerkName
              - soldAt
              - refundedCents
              - isOwn
              - isOwnSale
      required:
        - day
        - totalCents
        - sales
    Attachment:
      type: object
      properties:
        orderId:
          type: integer
        buyerName:
          type: string
        isPaid:
          type: boolean
          description: An order that is not is credited once it is.
        lines:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              quantity:
                type: integer
              cents:
                type: integer
                description: After refunds.
              surplusUnits:
                type: integer
                description: How many of them the list does not want. They are credited all the same.
              itemId:
                description: Null when it matches no gift, and credits nothing.
                type:
                  - string
                  - "null"
            required:
              - name
              - quantity
              - cents
              - surplusUnits
              - itemId
        creditCents:
          type: integer
        repaysCents:
          type: integer
          description: The part of that which only pays off a negative balance.
      required:
        - orderId
        - buyerName
        - isPaid
        - lines
        - creditCents
        - repaysCents
    Alert:
      type: object
      properties:
        key:
          type: string
        kind:
          type: string
          enum:
            - paused
            - data-restored
            - unknown-order-status
            - foreign-currency
            - unmatched-line
            - refund-unrecorded
            - negative-balance
            - sweep-waiting
            - card-corrected
            - forgotten-order
            - order-unread
            - gift-given-twice
            - shop-address-missing
            - address-refused
            - gift-sent-to-guest
            - held-gifts-due
            - nobody-to-reach
            - exchanged-unit-shipped
            - restock-unsure
            - shipment-refused
            - job-stuck
            - poll-stalled
            - backup-failed
        raisedAt:
          type: string
          format: date-time
        message:
          type: string
          description: In English, as the `flags` command prints it.
        facts:
          type: object
          properties:
            orderId:
              type:
                - integer
                - "null"
            list:
              anyOf:
                - $ref: "#/components/schemas/ListSummary"
                - type: "null"
            balanceCents:
              type:
                - integer
                - "null"
            undeliveredUnits:
              type:
                - integer
                - "null"
          required:
            - orderId
            - list
            - balanceCents
            - undeliveredUnits
        remedies:
          type: array
          items:
            type: string
            enum:
              - attach
              - resync
              - refunded
              - writeOff
              - resendConfirmation
              - retryJobs
              - heldGone
              - heldHere
              - contact
              - resume
              - mailOwners
              - dismiss
      required:
        - key
        - kind
        - raisedAt
        - message
        - facts
        - remedies
    ReportedList:
      type: object
      properties:
        list:
          $ref: "#/components/schemas/ListSummary"
        suspensionReason:
          type:
            - string
            - "null"
        reportCount:
          type: integer
        reports:
          type: array
          items:
            type: object
            properties:
              reason:
                type: string
                enum:
                  - fraud
                  - impersonation
                  - offensive
                  - other
              details:
                type:
                  - string
                  - "null"
              at:
                type: string
                format: date-time
            required:
              - reason
              - details
              - at
          description: The newest 20 that are open.
      required:
        - list
        - suspensionReason
        - reportCount
        - reports
    MonthReport:
      type: object
      properties:
        month:
          type: string
        listsOpened:
          type: integer
        listsClosed:
          type: integer
        salesCents:
          type: integer
          description: The money that the store took in the month, less what it refunded in it.
        refundedCents:
          type: integer
        paidByCardCents:
          type: integer
          description: Paid with gift cards or store credit, less refunds. It is not in `salesCents`.
        countedTwiceCents:
          type: integer
          description: "What to take off the store's own sales: gifts of money and exchanges, less refunds, which it counts again
            when their card is spent."
        exchangedCents:
          type: integer
        collectedCents:
          type: integer
        writtenOffCents:
          type: integer
        balanceCents:
          type: integer
          description: All lists' balances together, at the month's end.
        byEventType:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
                enum:
                  - wedding
                  - baptism
                  - baby-shower
                  - birthday
                  - student-life
                  - lets-event
                  - other
                  - group-activity
              salesCents:
                type: integer
            required:
              - type
              - salesCents
        byChannel:
          type: array
          items:
            type: object
            properties:
              channel:
                type: string
                enum:
                  - online
                  - till
                  - attached
                  - completion
              salesCents:
                type: integer
            required:
              - channel
              - salesCents
        mostListed:
          type: array
          items:
            type: object
            properties:
              productId:
                type: integer
              name:
                type: string
              sku:
                type: string
              count:
                type: integer
            required:
              - productId
              - name
              - sku
              - count
          description: By the times that it was added in the month.
        mostBought:
          type: array
          items:
            type: object
            properties:
              productId:
                type: integer
              name:
                type: string
              sku:
                type: string
              count:
                type: integer
            required:
              - productId
              - name
              - sku
              - count
          description: By units, less returns.
        owed:
          type: object
          properties:
            uncollectedCents:
              type: integer
            overdrawnCents:
              type: integer
              description: What lists owe the shop after refunds of collected money.
            unspentCardsCents:
              type: integer
            cardsCheckedAt:
              anyOf:
                - type: string
                  format: date-time
                - type: "null"
              description: The store told what is left on each unspent card at this time or later.
            heldGoodsCents:
              type: integer
            heldUnits:
              type: integer
          required:
            - uncollectedCents
            - overdrawnCents
            - unspentCardsCents
            - cardsCheckedAt
            - heldGoodsCents
            - heldUnits
          description: At the month's end, which for the present month is now.
        adjustments:
          type: object
          properties:
            count:
              type: integer
            salesCents:
              type: integer
          required:
            - count
            - salesCents
          description: What was found after its own month was closed. It is part of this month's figures.
        isOver:
          type: boolean
          description: The month has ended, so it can be closed.
        closedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: A closed month never changes.
        months:
          type: array
          items:
            type: object
            properties:
              month:
                type: string
              listsOpened:
                type: integer
              listsClosed:
                type: integer
              salesCents:
                type: integer
                description: The money that the store took in the month, less what it refunded in it.
              refundedCents:
                type: integer
              paidByCardCents:
                type: integer
                description: Paid with gift cards or store credit, less refunds. It is not in `salesCents`.
              countedTwiceCents:
                type: integer
                description: "What to take off the store's own sales: gifts of money and exchanges, less refunds, which it counts again
                  when their card is spent."
              exchangedCents:
                type: integer
              collectedCents:
                type: integer
              writtenOffCents:
                type: integer
              balanceCents:
                type: integer
                description: All lists' balances together, at the month's end.
            required:
              - month
              - listsOpened
              - listsClosed
              - salesCents
              - refundedCents
              - paidByCardCents
              - countedTwiceCents
              - exchangedCents
              - collectedCents
              - writtenOffCents
              - balanceCents
          description: The twelve that end with this one.
      required:
        - month
        - listsOpened
        - listsClosed
        - salesCents
        - refundedCents
        - paidByCardCents
        - countedTwiceCents
        - exchangedCents
        - collectedCents
        - writtenOffCents
        - balanceCents
        - byEventType
        - byChannel
        - mostListed
        - mostBought
        - owed
        - adjustments
        - isOver
        - closedAt
        - months
  parameters:
    lang:
      name: lang
      in: query
      schema:
        type: string
        enum:
          - en
          - el
        default: en
  headers:
    RetryAfter:
      description: Seconds to wait, when that is known.
      schema:
        type: integer
  securitySchemes:
    session:
      type: apiKey
      in: cookie
      name: doro_session
      description: For this site's own pages.
    bearer:
      type: http
      scheme: bearer
      description: From `POST /tokens`. It acts as the account, for 30 days.
    registryKey:
      type: http
      scheme: bearer
      description: From `POST /registries/{id}/keys`. It reads one registry.
